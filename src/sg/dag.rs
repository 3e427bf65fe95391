//! Tokens on a graph without cycles: move one token along an edge. A vertex's value is the mex of its successors'.

const NEW: u32 = u32::MAX;
const OPEN: u32 = u32::MAX - 1;

pub struct Dag {
    starts: Vec<u32>,
    targets: Vec<u32>,
    values: Vec<u32>,
}

impl Dag {
    /// `edges` holds `from, to` pairs. Linear, by a depth-first search that keeps its own stack.
    pub fn new(edges: &[u64]) -> Dag {
        Dag::checked(edges).expect("the graph has no cycle")
    }

    /// The same, or a vertex that is on a cycle.
    pub fn checked(edges: &[u64]) -> Result<Dag, u64> {
        let size = edges.iter().max().map_or(0, |&last| last as usize + 1);
        let mut starts = vec![0u32; size + 1];
        for edge in edges.chunks_exact(2) {
            starts[edge[0] as usize] += 1;
        }
        for vertex in 0..size {
            starts[vertex + 1] += starts[vertex];
        }
        let mut targets = vec![0; edges.len() / 2];
        for edge in edges.chunks_exact(2) {
            starts[edge[0] as usize] -= 1;
            targets[starts[edge[0] as usize] as usize] = edge[1] as u32;
        }
        let mut dag = Dag { starts, targets, values: vec![NEW; size] };
        dag.search().map_or(Ok(dag), Err)
    }

    pub fn value(&self, vertex: u64) -> u64 {
        if vertex < self.values.len() as u64 { u64::from(self.values[vertex as usize]) } else { 0 }
    }

    pub fn successors(&self, vertex: u64) -> &[u32] {
        if vertex >= self.values.len() as u64 {
            return &[];
        }
        &self.targets[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }

    fn search(&mut self) -> Option<u64> {
        let mut seen_by = vec![NEW; self.values.len() + 1];
        let mut stack: Vec<(u32, u32)> = Vec::new();
        for root in 0..self.values.len() {
            if self.values[root] == NEW {
                stack.push((root as u32, 0));
            }
            while let Some((vertex, done)) = stack.pop() {
                self.values[vertex as usize] = OPEN;
                let next = self.successors(u64::from(vertex));
                match (done as usize..next.len()).find(|&at| self.values[next[at] as usize] >= OPEN) {
                    Some(at) if self.values[next[at] as usize] == OPEN => return Some(u64::from(next[at])),
                    Some(at) => stack.extend_from_slice(&[(vertex, at as u32 + 1), (next[at], 0)]),
                    None => {
                        for &to in next {
                            seen_by[self.values[to as usize] as usize] = vertex;
                        }
                        self.values[vertex as usize] = seen_by.iter().take_while(|&&by| by == vertex).count() as u32;
                    }
                }
            }
        }
        None
    }
}
