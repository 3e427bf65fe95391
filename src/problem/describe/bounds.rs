//! A problem's bounds: the user's override the catalogue's, and those the game's.

use crate::games::{Huge, Shape};
use crate::problem::binding::Binding;
use crate::problem::bounds::{Bound, Bounds, Scope};
use crate::problem::{Problem, Subject, layout};

impl Problem {
    /// Only the user's `own` bounds must all fit the layout, which may not be the catalogue's.
    pub(super) fn bounds_from(&self, listed: &[String], own: &[String]) -> Result<Bounds, String> {
        if matches!(self.subject, Subject::Tagged) && !own.is_empty() {
            return Err("--bounds needs --game, --rule or --layout".into());
        }
        let mut bounds = Bounds::usual(&self.layout);
        let mut scope =
            Scope { layout: &self.layout, fixed: &self.fixed, aliases: Vec::new(), huge_fields: Vec::new() };
        if let Some(binding) = self.binding() {
            let names = ["pile", "piles", binding.game.shape.plural()];
            scope.aliases = names.map(|name| (name, binding.position.clone())).into();
            if !matches!(binding.game.huge, Huge::Refused) {
                scope.huge_fields = binding.position.clone();
            }
            self.assume_game_bounds(binding, &scope, &mut bounds);
        }
        for text in listed.iter().flat_map(|texts| texts.split_whitespace()) {
            if bounds.state(&scope, text).is_ok() {
                bounds.note_stated(text);
            }
        }
        for text in own.iter().flat_map(|texts| texts.split_whitespace()) {
            let spelling = if self.layout.is_signed { text.into() } else { text.to_ascii_lowercase() };
            bounds.state(&scope, &spelling).map_err(|mistake| format!("--bounds {text}: {mistake}"))?;
            bounds.note_stated(&spelling);
        }
        bounds.number_the_vertices(&self.layout)?;
        bounds.assume_small_sizes(&self.layout);
        if let Some(binding) = self.binding().filter(|binding| binding.game.shape == Shape::Pile)
            && let [count] = self.counts_of(binding.position.first().copied())[..]
        {
            bounds.fields[count] = Bound::between(1, 1);
        }
        Ok(bounds)
    }

    /// A game declares its bounds by the names of its default layout, and the counts may have other names here.
    fn assume_game_bounds(&self, binding: &Binding, scope: &Scope, bounds: &mut Bounds) {
        bounds.position_size = Some(binding.position_size(&self.layout));
        let first = binding.position[0];
        let has_several_parts = self.layout.fields[first].shape != layout::Shape::Single
            || binding.position.len() > binding.game.shape.width();
        let declared = self.ask.default_bounds(binding.game, self.method, has_several_parts);
        for (name, range) in declared.split_whitespace().filter_map(|text| text.split_once('=')) {
            let is_list_of_successors =
                |list: &usize| matches!(self.layout.fields[*list].shape, layout::Shape::Successors(_));
            let fields = match name {
                "k" => self.counts_of(Some(first)),
                "s" | "e" => self.counts_of(binding.list.filter(|list| !is_list_of_successors(list))),
                "cases" | "queries" => {
                    let span = if name == "cases" { &mut bounds.cases } else { &mut bounds.queries };
                    span.most = scope.span(range).map_or(span.most, |declared| declared.most);
                    continue;
                }
                _ => scope.fields_named(name).unwrap_or_default(),
            };
            fields.into_iter().for_each(|field| bounds.assume(scope, field, range));
        }
    }

    fn counts_of(&self, list: Option<usize>) -> Vec<usize> {
        list.map_or(Vec::new(), |list| self.layout.fields[list].shape.counts())
    }
}
