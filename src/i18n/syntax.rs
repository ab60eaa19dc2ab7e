//! The entries of a Fluent file, and what each is made of.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// The lines of one message or term.
pub struct Entry {
    /// From 1.
    pub line: usize,
    pub text: String,
}

impl Entry {
    /// What stands before its `=`, or else its first word.
    pub fn id(&self) -> &str {
        self.text.split(|letter: char| letter == '=' || letter.is_whitespace()).next().unwrap_or("")
    }
}

/// Without comments. Each is parsed alone, so that a fault in one cannot reach the next.
/// A line that sets a known id begins an entry even where it was indented by mistake.
pub fn entries(source: &str, is_known: impl Fn(&str) -> bool) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for (number, line) in (1..).zip(source.replace('\t', " ").lines()) {
        let words = line.trim_start();
        let sets_an_id = words.split_once('=').is_some_and(|(id, _)| is_known(id.trim_end()));
        let goes_on = line.starts_with([' ', '[', '*', '{', '}']) && !sets_an_id;
        match entries.last_mut() {
            _ if words.is_empty() || words.starts_with('#') => {}
            Some(entry) if goes_on => entry.text.extend([line, "\n"]),
            _ => entries.push(Entry { line: number, text: format!("{words}\n") }),
        }
    }
    entries
}

/// What a pattern has, in any of its variants.
#[derive(Default)]
pub struct Parts<'a> {
    pub variables: BTreeSet<&'a str>,
    pub functions: Vec<&'a str>,
    pub numbers: Vec<&'a str>,
    pub texts: Vec<&'a str>,
    /// The names of the variants that `$count` selects.
    pub plural_forms: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    pub fn of(patterns: impl IntoIterator<Item = &'a Pattern<&'a str>>) -> Self {
        let mut parts = Self::default();
        patterns.into_iter().for_each(|pattern| parts.add_pattern(pattern));
        parts
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.add_expression(expression),
                PatternElement::TextElement { value } => self.texts.push(value),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                let counts = matches!(selector, InlineExpression::VariableReference { id } if id.name == "count");
                for variant in variants {
                    match variant.key {
                        VariantKey::Identifier { name } if counts => self.plural_forms.push(name),
                        VariantKey::Identifier { .. } => {}
                        VariantKey::NumberLiteral { value } => self.numbers.push(value),
                    }
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::FunctionReference { id, .. } => self.functions.push(id.name),
            InlineExpression::NumberLiteral { value } => self.numbers.push(value),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::TermReference { arguments: Some(arguments), .. } => {
                let named = arguments.named.iter().map(|named| &named.value);
                named.chain(&arguments.positional).for_each(|value| self.add_inline(value));
            }
            _ => {}
        }
    }
}
