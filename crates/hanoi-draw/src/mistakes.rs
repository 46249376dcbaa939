//! The moves of an answer that its pictures mark.

use hanoi_core::Step;

pub fn is_illegal(step: &Step) -> bool {
    step.reason.is_some()
}

pub fn is_wasted(step: &Step) -> bool {
    step.wasted == Some(true)
}

pub struct Totals {
    pub legal: usize,
    /// `None` if some legal move could not be measured.
    pub wasted: Option<usize>,
    pub illegal: usize,
}

impl Totals {
    pub fn of(steps: &[Step]) -> Self {
        let made = steps.iter().filter(|step| !is_illegal(step));
        let legal = made.clone().count();
        let wasted = made.map(|step| step.wasted.map(usize::from)).sum();
        Self { legal, wasted, illegal: steps.len() - legal }
    }
}
