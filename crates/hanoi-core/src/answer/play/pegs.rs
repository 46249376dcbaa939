//! Which peg each of a list's values stands for.

use crate::answer::lex::Value;
use crate::answer::piece::Flaw;
use crate::answer::setup::Setup;
use crate::board::peg_name;
use crate::state::tower_peg;
use crate::{PegBase, Puzzle};

/// Other letters for three pegs, each with those of which a list must have one.
const ALPHABETS: [([char; 3], &str); 6] = [
    (['L', 'M', 'R'], "LMR"),
    (['L', 'C', 'R'], "LR"),
    (['X', 'Y', 'Z'], "XYZ"),
    (ROLES, "S"),
    (['A', 'Б', 'В'], "Б"),
    (['A', 'В', 'C'], "В"),
];
const ROLES: [char; 3] = ['S', 'A', 'D'];

#[derive(Default)]
pub(super) struct Pegs {
    pub base: Option<PegBase>,
    alphabet: Option<[char; 3]>,
    /// The pegs of a tower's source, auxiliary and destination.
    roles: Option<[i64; 3]>,
    /// The caller's names that are numbers, each with its peg.
    numbered_names: Vec<(i64, i64)>,
    /// A name is a letter that usually means another peg.
    letters_are_taken: bool,
}

impl Pegs {
    pub(super) fn fixed(base: Option<PegBase>) -> Self {
        Self { base, ..Self::default() }
    }

    /// Settles them by the `written` pegs of the list, in their order.
    pub(super) fn settle(written: &[Value], puzzle: &Puzzle, setup: &Setup) -> Self {
        let shown_base = written.iter().find_map(|&peg| match peg {
            Value::Number(0) => Some(PegBase::Zero),
            Value::Number(last) if last == setup.pegs => Some(PegBase::One),
            _ => None,
        });
        let names = || (0..).zip(&setup.names);
        let numbered_names = names().filter_map(|(peg, name)| Some((name.parse().ok()?, peg)));
        let is_other_letter = |(peg, name): (i64, &String)| {
            (0..setup.pegs).any(|other| other != peg && name.eq_ignore_ascii_case(&peg_name(other)))
        };
        Self {
            base: setup.base.or(shown_base),
            alphabet: alphabet(written).filter(|_| setup.pegs == 3),
            roles: roles(puzzle),
            numbered_names: numbered_names.collect(),
            letters_are_taken: names().any(is_other_letter),
        }
    }

    /// The peg that `value` stands for, counted from 0. The puzzle need not have it.
    #[inline(always)]
    pub(super) fn index(&self, value: Value, setup: &Setup) -> Result<i64, Flaw> {
        let peg = match value {
            Value::Number(number) => return self.number(number),
            Value::Letter(letter) => self.letter(letter.to_ascii_uppercase()),
            Value::Name(peg) | Value::Index(peg) => Some(peg.into()),
            Value::Side(peg) if setup.pegs == 3 => Some(peg.into()),
            Value::Role(role) => self.roles.map(|roles| roles[usize::from(role)]),
            _ => None,
        };
        peg.ok_or(Flaw::UnknownPeg)
    }

    #[inline]
    fn number(&self, number: i64) -> Result<i64, Flaw> {
        if let Some(&(_, peg)) = self.numbered_names.iter().find(|(name, _)| *name == number) {
            return Ok(peg);
        }
        let base = self.base.ok_or(Flaw::EitherBase)?;
        Ok(number.saturating_sub(base.first().into()))
    }

    #[inline]
    fn letter(&self, capital: char) -> Option<i64> {
        let Some(alphabet) = self.alphabet else {
            let is_usual = capital.is_ascii() && !self.letters_are_taken;
            return is_usual.then(|| i64::from(capital as u8 - b'A'));
        };
        let index = alphabet.iter().position(|&own| own == capital)?;
        Some(if alphabet == ROLES { self.roles?[index] } else { index as i64 })
    }

    /// What an answer that writes a peg as `like` would call this one, if not its usual letter.
    pub(super) fn name(&self, peg: i64, like: Value, setup: &Setup) -> Option<String> {
        if peg.unsigned_abs() >= i64::MAX as u64 - 1 {
            return Some("with so long a number".into());
        } else if like.is_number() && self.numbered_names.is_empty() {
            return Some((peg + i64::from(self.base?.first())).to_string());
        }
        let index = usize::try_from(peg).ok().filter(|_| peg < setup.pegs)?;
        let role = || self.roles?.iter().position(|&own| own == peg);
        Some(match like {
            Value::Number(_) | Value::Name(_) => setup.names[index].clone(),
            Value::Side(_) => (*["left", "middle", "right"].get(index)?).into(),
            Value::Role(_) => ["source", "auxiliary", "destination"][role()?].into(),
            Value::Letter(_) if self.alphabet == Some(ROLES) => ROLES[role()?].into(),
            Value::Letter(_) => self.alphabet?[index].into(),
            _ => return None,
        })
    }
}

fn alphabet(written: &[Value]) -> Option<[char; 3]> {
    let letter = |value: &Value| match value {
        Value::Letter(letter) => Some(letter.to_ascii_uppercase()),
        _ => None,
    };
    let letters = || written.iter().filter_map(letter);
    let fits = |(alphabet, telling): &([char; 3], &str)| {
        letters().all(|own| alphabet.contains(&own)) && letters().any(|own| telling.contains(own))
    };
    ALPHABETS.into_iter().find(fits).map(|(alphabet, _)| alphabet)
}

fn roles(puzzle: &Puzzle) -> Option<[i64; 3]> {
    let source = i64::from(tower_peg(puzzle.start().positions())?);
    let target = i64::from(tower_peg(puzzle.goal().positions())?);
    let auxiliary = 3 - source - target;
    (puzzle.rules().pegs() == 3 && source != target).then_some([source, auxiliary, target])
}
