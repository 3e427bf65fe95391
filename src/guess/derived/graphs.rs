//! What a tree or a graph is to a formula: lists with a number for each vertex, and a few distances. Its edges are not read.

use super::super::search::{Kind, Role, costs};
use super::{Builder, Step};
use crate::problem::bounds::GraphKind;
use crate::problem::layout::Shape;

const NEIGHBOURS: &str = "(count, first, starts, ends):
    adjacent = [[] for _ in range(count)]
    for start, end in zip(starts, ends):
        adjacent[start - first].append(end - first)
    return adjacent";

const DISTANCES: &str = "(adjacent, source):
    distance = [-1] * len(adjacent)
    distance[source] = 0
    waiting = deque([source])
    while waiting:
        vertex = waiting.popleft()
        for other in adjacent[vertex]:
            if distance[other] < 0:
                distance[other] = distance[vertex] + 1
                waiting.append(other)
    return distance";

/// `{}` stands for what a vertex becomes, given one child.
const FROM_LEAVES: &str = "(adjacent, depth):
    result = [1] * len(adjacent)
    for vertex in sorted(range(len(adjacent)), key=lambda vertex: -depth[vertex]):
        for child in adjacent[vertex]:
            if depth[child] > depth[vertex]:
                result[vertex] = {}
    return result";

const COMPONENTS: &str = "(adjacent):
    sizes = []
    is_seen = [False] * len(adjacent)
    for source in range(len(adjacent)):
        waiting = [source]
        size = 0
        while waiting:
            vertex = waiting.pop()
            if not is_seen[vertex]:
                is_seen[vertex] = True
                size += 1
                waiting.extend(adjacent[vertex])
        if size > 0:
            sizes.append(size)
    return sizes";

const CYCLES: &str = "(adjacent):
    degree = [len(others) for others in adjacent]
    leaves = [vertex for vertex in range(len(adjacent)) if degree[vertex] == 1]
    while leaves:
        for other in adjacent[leaves.pop()]:
            degree[other] -= 1
            if degree[other] == 1:
                leaves.append(other)
    return [int(left > 1) for left in degree]";

/// A graph, as code.
struct Edges {
    kind: GraphKind,
    /// How many vertices it has, and the number of the first.
    count: String,
    first: i128,
    starts: String,
    ends: String,
    /// The fields that hold it.
    fields: Vec<usize>,
}

impl Builder<'_> {
    pub(super) fn add_graphs(&mut self) {
        for edges in self.graphs() {
            let of_graph =
                self.given.places.iter().zip(&mut self.given.inputs).filter(|(field, _)| edges.fields.contains(field));
            of_graph.for_each(|(_, input)| input.role = Role::Unread);
            self.add_graph(&edges);
        }
    }

    fn graphs(&self) -> Vec<Edges> {
        let (layout, bounds) = (&self.problem.layout, &self.problem.bounds);
        let name_of = |field: usize| layout.fields[field].name.clone();
        let mut graphs = Vec::new();
        for graph in &bounds.graphs {
            let vertices = &bounds.fields[graph.from];
            let Some(first) = vertices.low.constant() else { continue };
            let last = layout.show(&vertices.high);
            let count = if first == 1 { last } else { format!("{last} + {}", 1 - first) };
            let (starts, ends) = (name_of(graph.from), name_of(graph.to));
            graphs.push(Edges { kind: graph.kind, count, first, starts, ends, fields: vec![graph.from, graph.to] });
        }
        for (field, bound) in bounds.fields.iter().enumerate() {
            let Some(first_child) = bound.parents_from else { continue };
            let parents = if first_child == 1 { format!("{}[1:]", name_of(field)) } else { name_of(field) };
            let (count, ends) = (format!("len({parents}) + 1"), format!("list(range(2, len({parents}) + 2))"));
            graphs.push(Edges { kind: GraphKind::Tree, count, first: 1, starts: parents, ends, fields: vec![field] });
        }
        graphs
    }

    /// The single numbers that are vertices, each as its name and the code for its index.
    fn named_vertices(&self, first: i128) -> Vec<(String, String)> {
        let (layout, bounds) = (&self.problem.layout, &self.problem.bounds);
        let is_vertex = |&field: &usize| {
            let bound = &bounds.fields[field];
            let is_single = layout.fields[field].shape == Shape::Single && !layout.is_count(field);
            is_single && bound.low.constant() == Some(first) && !bound.high.fields().is_empty()
        };
        let names = (0..layout.fields.len()).filter(is_vertex).map(|field| layout.fields[field].name.clone());
        names.map(|name| (name.clone(), if first == 0 { name } else { format!("{name} - {first}") })).collect()
    }

    fn add_graph(&mut self, Edges { kind, count, first, starts, ends, .. }: &Edges) {
        let size = self.given.inputs.iter().map(|input| input.longest).fold(1.0, f64::max) + 1.0;
        let weights: Vec<String> = self.given_of(Kind::List).into_iter().map(|list| list.name).collect();
        let neighbours = self.helper("neighbours_of", "the neighbours of each vertex, all counted from 0", NEIGHBOURS);
        let edges = if kind.is_directed() {
            format!("{starts}, {ends}")
        } else {
            format!("{starts} + {ends}, {ends} + {starts}")
        };
        let adjacent = self.call("adjacent", &neighbours, &format!("{count}, {first}, {edges}"), &[]);
        let [others] = self.loop_names(["others"]);
        let degrees = self.step("degrees", &format!("[len({others}) for {others} in {}]", adjacent.name), &[&adjacent]);
        self.offer(&degrees, costs::OF_GRAPH, size, &Vec::from_iter(&weights));

        let distances = self.helper("distances_from", "how far each vertex is from one, or -1", DISTANCES);
        let named = self.named_vertices(*first);
        let mut beside = [weights, vec![degrees.name.clone()]].concat();
        let mut all_distances = Vec::new();
        let from_named = named.iter().map(|(name, index)| (format!("from_{name}"), index.as_str()));
        for (place, (wanted, source)) in from_named.chain([("depths".into(), "0")]).enumerate() {
            let from_source = self.call(&wanted, &distances, &format!("{}, {source}", adjacent.name), &[&adjacent]);
            self.offer(&from_source, costs::OF_GRAPH, size, &Vec::from_iter(&beside));
            named[place.min(named.len())..].iter().skip(1).for_each(|vertex| self.offer_at(&from_source, vertex, size));
            beside.push(from_source.name.clone());
            all_distances.push(from_source);
        }
        named.iter().for_each(|vertex| self.offer_at(&degrees, vertex, size));

        if *kind == GraphKind::Tree {
            let (depths, list) = (&all_distances[0], &all_distances[0].name);
            let farthest = format!("max({}({}, {list}.index(max({list}))))", distances.name, adjacent.name);
            let diameter = self.step("diameter", &farthest, &[depths]);
            self.offer(&diameter, costs::NUMBER_OF_GRAPH, size, &[]);
            for (wanted, purpose, with_child) in [
                ("sizes", "how many vertices each subtree has", "result[vertex] + result[child]"),
                ("heights", "how many levels each subtree has", "max(result[vertex], result[child] + 1)"),
            ] {
                let helper = self.helper(&format!("subtree_{wanted}"), purpose, &FROM_LEAVES.replace("{}", with_child));
                let of_subtrees = self.call(wanted, &helper, &format!("{}, {list}", adjacent.name), &[depths]);
                self.offer(&of_subtrees, costs::RARER_OF_GRAPH, size, &Vec::from_iter(&beside));
            }
        } else if !kind.is_directed() {
            let components = self.helper("component_sizes", "how many vertices each component has", COMPONENTS);
            let sizes = self.call("sizes", &components, &adjacent.name, &[&adjacent]);
            self.offer(&sizes, costs::RARER_OF_GRAPH, size, &[]);
            let cycles = self.helper("on_cycles", "1 for each vertex that stays when leaves are taken away", CYCLES);
            let on_cycle = self.call("is_on_cycle", &cycles, &adjacent.name, &[&adjacent]);
            self.offer(&on_cycle, costs::RARER_OF_GRAPH, 1.0, &Vec::from_iter(&beside));
            named.iter().for_each(|vertex| self.offer_at(&on_cycle, vertex, 1.0));
        }
    }

    /// Offers what a list has for a named vertex.
    fn offer_at(&mut self, list: &Step, (name, index): &(String, String), magnitude: f64) {
        let element = self.step(&format!("{}_at_{name}", list.name), &format!("{}[{index}]", list.name), &[list]);
        self.offer(&element, costs::NUMBER_OF_GRAPH, magnitude, &[]);
    }
}
