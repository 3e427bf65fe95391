//! Solutions that are slow only on some shape of input: `solutions NAME slow`, and its twin `solutions NAME quick`.

use std::io::Read;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let is_slow = arguments[2] == "slow";
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    match arguments[1].as_str() {
        "triangle" => {
            let mut rest = &numbers[1..];
            while let Some((&n, cards)) = rest.split_first() {
                let (alice, bob) = cards[..2 * n as usize].split_at(n as usize);
                println!("{}", if is_slow { triangle_by_trying(alice, bob) } else { triangle(alice, bob) });
                rest = &cards[2 * n as usize..];
            }
        }
        "greedy" => println!("{}", greedy_lead(numbers[1..].to_vec(), is_slow)),
        "suffixes" => println!("{}", xor_of_common_prefixes(text.trim().as_bytes(), is_slow)),
        "edges" => println!("{}", edges_that_meet(&numbers[1..], is_slow)),
        "euclid" => println!("{}", euclid_moves(numbers[0], numbers[1], is_slow)),
        "divisor" => println!("{}", has_divisor(numbers[0], is_slow)),
        "nim" => println!("{}", u8::from(nim_wins(&numbers[1..], is_slow))),
        other => panic!("{other}"),
    }
}

/// Alice plays a card, then Bob, then Alice. She wins if the three are the sides of a triangle.
fn triangle_by_trying(alice: &[i64], bob: &[i64]) -> bool {
    let is_triangle = |a: i64, b: i64, c: i64| a + b > c && b + c > a && a + c > b;
    let all = || 0..alice.len();
    all().any(|first| bob.iter().all(|&b| all().any(|last| last != first && is_triangle(alice[first], b, alice[last]))))
}

fn triangle(alice: &[i64], bob: &[i64]) -> bool {
    let (mut alice, mut bob) = (alice.to_vec(), bob.to_vec());
    alice.sort_unstable();
    bob.sort_unstable();
    // Against a card up to her first, she needs another that differs from her first by less than his. Against a larger
    // one, she needs another that differs from his by less than her first.
    let gap = |card: i64, played: usize| {
        let place = alice.partition_point(|&own| own < card);
        let near = place.saturating_sub(2)..(place + 2).min(alice.len());
        near.filter(|&other| other != played).map(|other| (alice[other] - card).abs()).min().unwrap()
    };
    let mut widest_after = vec![0; bob.len() + 1];
    for (index, &card) in bob.iter().enumerate().rev() {
        widest_after[index] = widest_after[index + 1].max(gap(card, usize::MAX));
    }
    (0..alice.len()).any(|first| {
        let card = alice[first];
        let larger = bob.partition_point(|&b| b <= card);
        let past_next = bob.partition_point(|&b| b < alice.get(first + 1).map_or(i64::MAX, |&next| next));
        (larger == 0 || gap(card, first) < bob[0])
            && widest_after[past_next.max(larger)] < card
            && bob[larger.min(past_next)..past_next].iter().all(|&b| gap(b, first) < card)
    })
}

/// Both take the largest number that is left. The slow sort has its pivot first.
fn greedy_lead(mut numbers: Vec<i64>, is_slow: bool) -> i64 {
    let mut unsorted = vec![&mut numbers[..]];
    while let Some(part) = unsorted.pop() {
        if !is_slow || part.len() < 2 {
            part.sort_unstable();
            continue;
        }
        let mut less = 0;
        for index in 1..part.len() {
            if part[index] < part[0] {
                less += 1;
                part.swap(less, index);
            }
        }
        part.swap(0, less);
        let (low, high) = part.split_at_mut(less);
        unsorted.extend([low, &mut high[1..]]);
    }
    numbers.iter().fold(0, |lead, number| number - lead)
}

/// Each suffix is a Nim pile, as large as what it has in common with the word's start.
fn xor_of_common_prefixes(word: &[u8], is_slow: bool) -> usize {
    let mut common = vec![0; word.len()];
    let (mut start, mut end) = (0, 0);
    for place in 1..word.len() {
        let known = if is_slow || place >= end { 0 } else { common[place - start].min(end - place) };
        common[place] = known + word[known..].iter().zip(&word[place + known..]).take_while(|(a, b)| a == b).count();
        if place + common[place] > end {
            (start, end) = (place, place + common[place]);
        }
    }
    common.iter().fold(0, |xor, length| xor ^ length)
}

/// The ways to open with an edge of a tree, and to reply with one that meets it.
fn edges_that_meet(ends: &[i64], is_slow: bool) -> usize {
    let mut neighbours = vec![Vec::new(); ends.len() / 2 + 2];
    for edge in ends.chunks(2) {
        neighbours[edge[0] as usize].push(edge[1]);
        neighbours[edge[1] as usize].push(edge[0]);
    }
    let replies = |around: &[i64], opening: i64| match is_slow {
        true => around.iter().filter(|&&other| std::hint::black_box(other) != opening).count(),
        false => around.len() - 1,
    };
    neighbours.iter().flat_map(|around| around.iter().map(|&opening| replies(around, opening))).sum()
}

/// A move takes the smaller number from the larger.
fn euclid_moves(mut a: i64, mut b: i64, is_slow: bool) -> i64 {
    let mut moves = 0;
    while a.min(b) > 0 {
        let times = if is_slow { 1 } else { a.max(b) / a.min(b) };
        (a, b) = (a.min(b), a.max(b) - times * a.min(b));
        moves += times;
    }
    moves
}

fn has_divisor(n: i64, is_slow: bool) -> bool {
    (2..n).take_while(|divisor| is_slow || divisor * divisor <= n).any(|divisor| n % divisor == 0)
}

/// The slow one looks for a pile that can be lowered to the xor of the others.
fn nim_wins(piles: &[i64], is_slow: bool) -> bool {
    let xor = |piles: &[i64]| piles.iter().fold(0, |xor, pile| xor ^ pile);
    match is_slow {
        true => (0..piles.len()).any(|pile| xor(&piles[..pile]) ^ xor(&piles[pile + 1..]) < piles[pile]),
        false => xor(piles) != 0,
    }
}
