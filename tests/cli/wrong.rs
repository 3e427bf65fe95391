//! Solutions with the mistakes that people make, for `stress` to find. The argument names the mistake.

fn main() {
    let (mistake, text) = (std::env::args().nth(1).unwrap(), std::io::read_to_string(std::io::stdin()).unwrap());
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    if mistake == "float" {
        while let (Some(a), Some(b)) = (numbers.next(), numbers.next()) {
            println!("{}", u8::from((a.abs_diff(b) as f64 * (1.0 + 5f64.sqrt()) / 2.0) as u64 != a.min(b)));
        }
        return;
    }
    if mistake == "shallow" {
        let vertices = numbers.next().unwrap() as usize;
        let mut neighbours = vec![Vec::new(); vertices + 1];
        while let (Some(u), Some(v)) = (numbers.next(), numbers.next()) {
            neighbours[u as usize].push(v as usize);
            neighbours[v as usize].push(u as usize);
        }
        return println!("{}", if branch_value(&neighbours, 1, 0, 1) == 0 { "Bob" } else { "Alice" });
    }
    if mistake != "backwards" {
        numbers.next();
    }
    let lasker = |pile: u64| [pile.saturating_sub(1), pile, pile, pile + 1][pile as usize % 4];
    let mut last = 0;
    while let Some(count @ 1..) = numbers.next() {
        let piles: Vec<u64> = numbers.by_ref().take(count as usize).collect();
        let xor = |value: &dyn Fn(u64) -> u64| piles.iter().fold(0, |sum, &pile| sum ^ value(pile));
        let sum = xor(&|pile| pile);
        last = match mistake.as_str() {
            "table" => xor(&|pile| if pile <= 1000 { lasker(pile) } else { pile }),
            "narrow" => u64::from(sum as u32),
            "stale" => sum ^ last,
            "array" => [sum; 300][piles.len() - 1],
            "or" => piles.iter().fold(0, |bits, pile| bits | pile),
            _ => sum,
        };
        if mistake == "backwards" {
            println!("{}", if sum == 0 { "No" } else { "Yes" });
            piles.iter().rev().filter(|&pile| pile ^ sum < *pile).for_each(|pile| println!("{pile} {}", pile ^ sum));
        } else {
            println!("{}", u8::from(last != 0));
        }
    }
}

/// It has a stack of 100 calls.
fn branch_value(neighbours: &[Vec<usize>], vertex: usize, parent: usize, depth: u32) -> u64 {
    assert!(depth <= 100);
    let children = neighbours[vertex].iter().filter(|&&next| next != parent);
    children.fold(0, |value, &child| value ^ (1 + branch_value(neighbours, child, vertex, depth + 1)))
}
