//! Cut an edge of a tree; what is no longer joined to vertex 1 falls off. SG(v) is the xor of SG(c) + 1 over the
//! children c of the vertex v (the colon principle of green Hackenbush).

#[derive(Clone, Copy, Default)]
pub struct Vertex {
    degree: u32,
    /// The xor of the neighbours that are still there, which in the end is the parent.
    pub parent: u32,
    pub value: u32,
}

/// Strips the leaves one by one, in linear time, and lists them, children first. Nothing branches on the tree's shape.
pub fn strip_leaves(edges: &[u64]) -> (Vec<Vertex>, Vec<u32>) {
    let mut vertices = vec![Vertex::default(); edges.len() / 2 + 2];
    // The root never becomes a leaf.
    vertices[1].degree = 2;
    for (at, &end) in edges.iter().enumerate() {
        vertices[end as usize].degree += 1;
        vertices[end as usize].parent ^= edges[at ^ 1] as u32;
    }
    let mut order = vec![0; vertices.len()];
    let mut leaves = 0;
    for (index, vertex) in vertices.iter().enumerate() {
        order[leaves] = index as u32;
        leaves += usize::from(vertex.degree == 1);
    }
    let mut done = 0;
    while done < leaves {
        let Vertex { parent, value, .. } = vertices[order[done] as usize];
        let above = &mut vertices[parent as usize];
        above.degree = above.degree.wrapping_sub(1);
        above.parent ^= order[done];
        above.value ^= value + 1;
        order[leaves] = parent;
        leaves += usize::from(above.degree == 1);
        done += 1;
    }
    order.truncate(leaves);
    (vertices, order)
}

pub fn tree_value(edges: &[u64]) -> u64 {
    u64::from(strip_leaves(edges).0[1].value)
}
