//! Reads `--bounds`, one `NAME=...` at a time.

use super::{Bound, Bounds, Graph, GraphKind, Scope, Sum, Term, USUAL_LENGTH};
use crate::problem::expression::Expression;
use crate::problem::layout::{Field, Layout, Shape};

const ONLY_NAMES_HAVE_BOUNDS: &str = "only a name or a sum can have a bound: m=1..1e5/n limits n*m in each case, and \
                                      sum(n*m)=1e5 over all cases; for any other condition, define valid() in the rule file";

impl Bounds {
    /// `NAME=LOW..HIGH` and its kin. Several names with commas between them get the same bound.
    pub fn state(&mut self, scope: &Scope, text: &str) -> Result<(), String> {
        let (names, value) = text.split_once('=').ok_or("expected NAME=LOW..HIGH, such as piles=1..1e9")?;
        if let Some((from, to)) = names.split_once(',')
            && let Some(kind) = GraphKind::ALL.into_iter().find(|kind| kind.name() == value)
            && !(matches!(kind, GraphKind::Connected | GraphKind::Directed) && scope.is_upper_end(from, value))
        {
            return self.state_graph(scope, from, to, kind);
        }
        for name in names.split(',') {
            if let Some(term) = name.strip_prefix("sum(").and_then(|rest| rest.strip_suffix(')')) {
                self.state_sum(scope.sum(term, value)?);
                continue;
            }
            match (name, scope.fields_named(name)) {
                (_, Ok(fields)) => {
                    for field in fields {
                        self.fields[field] = scope.bound(field, value, &self.fields[field])?;
                    }
                }
                ("cases", _) => self.cases = scope.span(value)?,
                ("queries", _) => self.queries = scope.span(value)?,
                ("total", _) => self.state_sum(Sum { term: Term::Elements, most: scope.span(value)?.most }),
                _ if name.contains(['(', '*', '+']) => return Err(ONLY_NAMES_HAVE_BOUNDS.into()),
                (_, Err(unknown)) => return Err(unknown),
            }
        }
        Ok(())
    }

    /// A range that a game declares for one of its fields. It is no statement's, and one that does not fit is dropped.
    pub fn assume(&mut self, scope: &Scope, field: usize, range: &str) {
        if let Ok(bound) = scope.bound(field, range, &self.fields[field]) {
            self.fields[field] = Bound { is_stated: false, ..bound };
        }
    }

    fn state_sum(&mut self, sum: Sum) {
        self.sums.retain(|earlier| earlier.term != sum.term);
        self.sums.push(sum);
    }

    fn state_graph(&mut self, scope: &Scope, from: &str, to: &str, kind: GraphKind) -> Result<(), String> {
        let layout = scope.layout;
        let (from, to) = (scope.fields_named(from)?[0], scope.fields_named(to)?[0]);
        let is_number_list = |field: &Field| matches!(field.shape, Shape::List(_)) && !field.kind.is_word();
        let ends = [&layout.fields[from], &layout.fields[to]];
        if from == to || !ends.iter().all(|end| is_number_list(end)) || ends[0].shape != ends[1].shape {
            return Err("a graph's edges are two lists of numbers of one length, such as {u v}[m]".into());
        }
        self.graphs.retain(|graph| graph.from != from);
        self.graphs.push(Graph { from, to, kind });
        Ok(())
    }

    /// Once all bounds are stated: a number that limits a word's length or a graph's vertices is assumed to be as small
    /// as any other count.
    pub fn assume_small_sizes(&mut self, layout: &Layout) {
        let words = (0..layout.fields.len()).filter(|&field| layout.fields[field].kind.is_word());
        let sized: Vec<usize> = words.chain(self.graphs.iter().map(|graph| graph.from)).collect();
        for size in sized.into_iter().flat_map(|field| self.fields[field].high.fields()).collect::<Vec<usize>>() {
            if !self.fields[size].is_stated {
                self.fields[size].high = Expression::Constant(USUAL_LENGTH);
            }
        }
    }

    /// Once all bounds are stated: the vertices are 1 to the layout's first number, unless the edges have a range.
    pub fn number_the_vertices(&mut self, layout: &Layout) -> Result<(), String> {
        for &Graph { from, to, .. } in &self.graphs {
            if !self.fields[from].is_stated {
                let is_number = |field: &Field| field.shape == Shape::Single && !field.kind.is_word();
                let count = layout.fields[..from.min(to)].iter().position(is_number).ok_or_else(|| {
                    format!("--bounds: no number comes before the edges, so give {} a range", layout.fields[from].name)
                })?;
                self.fields[from] = Bound { high: Expression::Field(count), is_stated: true, ..Bound::between(1, 1) };
            }
            if !self.fields[to].is_stated {
                self.fields[to] = self.fields[from].clone();
            }
        }
        Ok(())
    }
}
