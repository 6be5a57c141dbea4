//! The one place where a page judges a game. Each caller of `Game::judge` would add a copy of it to the module.

use realms_rules::{Explanation, Finding, Game, Session};

use crate::browser::pacing;

pub async fn judge<G: Game>(session: &Session<G>, found: &mut dyn FnMut(Finding<Explanation>)) {
    G::judge(session, &pacing::pause(), |finding, _| found(finding)).await;
}

pub async fn findings<G: Game>(session: &Session<G>) -> Vec<Finding<Explanation>> {
    let mut findings = Vec::new();
    judge(session, &mut |finding| findings.push(finding)).await;
    findings
}
