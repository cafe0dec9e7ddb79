//! Lists, plurals and numbers by CLDR's rules. The page gets the same from `Intl`.

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_list::ListFormatter;
use icu_plurals::{PluralCategory, PluralRules};
use serde::Serialize;

use super::Language;

/// The data is compiled in, and a locale that it lacks gets the rules of the root.
const HAS_DATA: &str = "rules for every locale";

#[derive(Clone, Copy)]
pub enum Conjunction {
    And,
    Or,
}

impl Conjunction {
    /// In `[terms]`, where a line takes the place of the language's rule.
    pub fn key(self) -> &'static str {
        match self {
            Self::And => "and",
            Self::Or => "or",
        }
    }
}

/// A language's rule for lists as wording, in which `{others}` is all but the `{last}`.
#[derive(Serialize)]
pub struct ListWording {
    pair: String,
    longer: String,
    /// What joins the others.
    between: String,
}

impl Language {
    pub fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        let new = match conjunction {
            Conjunction::And => ListFormatter::try_new_and,
            Conjunction::Or => ListFormatter::try_new_or,
        };
        let formatter = new(self.locale().into(), Default::default()).expect(HAS_DATA);
        formatter.format(items.iter().map(String::as_str)).to_string()
    }

    /// For a browser that lacks the rule.
    pub fn list_wording(&self, conjunction: Conjunction) -> ListWording {
        let of_three = self.list(&["{first}", "{others}", "{last}"].map(String::from), conjunction);
        let (opening, rest) = of_three.split_once("{first}").unwrap_or_default();
        let (between, ending) = rest.split_at(rest.find("{others}").unwrap_or_default());
        ListWording {
            pair: self.list(&["{others}", "{last}"].map(String::from), conjunction),
            longer: format!("{opening}{ending}"),
            between: between.into(),
        }
    }

    /// Whether `count` things take the form that has this name, such as `one` or `few`.
    pub fn takes_form(&self, count: u64, name: &str) -> bool {
        let rules = PluralRules::try_new_cardinal(self.locale().into()).expect(HAS_DATA);
        PluralCategory::get_for_cldr_string(name) == Some(rules.category_for(count))
    }

    /// 11011 as "11,011".
    pub fn number(&self, number: u64) -> String {
        self.decimal(&number.into())
    }

    /// To one decimal place.
    pub fn tenths(&self, number: f64) -> String {
        self.decimal(&format!("{number:.1}").parse().unwrap_or_default())
    }

    fn decimal(&self, number: &Decimal) -> String {
        let formatter = DecimalFormatter::try_new(self.locale().into(), Default::default()).expect(HAS_DATA);
        formatter.format(number).to_string()
    }
}

pub fn is_plural_category(name: &str) -> bool {
    PluralCategory::get_for_cldr_string(name).is_some()
}
