//! What a move does to a term, and how one year gives way to the next.

use std::sync::Arc;

use super::{Cabinet, Card};
use crate::Game;
use crate::cabinet::{Event, HOUSEHOLDS, Household, Move, Priority, Reality, Refusal};
use crate::cabinet::{Resources, TABLE_SIZE};

impl Cabinet {
    /// What a move other than `end` would make happen.
    pub(super) fn event_of(&self, mv: Move) -> Result<Option<Event>, Refusal> {
        let (pack, names) = (self.pack(), self.names().clone());
        match mv {
            _ if self.is_finished => Err(Refusal::GameOver),
            Move::Mandate(_) if self.mandate.is_some() => Err(Refusal::MandateChosen),
            Move::Mandate(id) => {
                let mandate = self.mandates.iter().find(|it| it.id == id);
                Ok(Some(Event::Promised(mandate.ok_or(Refusal::NotOffered(id))?.clone())))
            }
            _ if self.awaits_mandate() => Err(Refusal::MandateFirst),
            Move::Place(id) if self.staffed.contains(&id) => Err(Refusal::MinistryUsed),
            Move::Place(_) if self.teams_left() == 0 => Err(Refusal::NoTeamLeft),
            Move::Place(id) => {
                let ministry = pack.ministries.iter().find(|it| it.id == id);
                let ministry = ministry.ok_or(Refusal::NotOffered(id))?.clone();
                Ok(Some(Event::Placed {
                    effect: self.effect_of_placing(&ministry),
                    ministry,
                    names,
                }))
            }
            Move::Tax(_) if self.tax_raised.is_some() => Err(Refusal::TaxRaised),
            Move::Tax(id) => {
                let tax = pack.taxes.iter().find(|it| it.id == id);
                let tax = tax.ok_or(Refusal::NotOffered(id))?.clone();
                Ok(Some(Event::Taxed { effect: self.effect_of_taxing(&tax), tax, names }))
            }
            Move::Draw if pack.reserves.is_none() => Err(Refusal::NoReserves),
            Move::Draw if !self.reality().is_crisis() => Err(Refusal::NoCrisis),
            Move::Draw if self.has_drawn => Err(Refusal::AlreadyDrawn),
            Move::Draw if self.accounts.reserves < self.effect_of_drawing().drawn => {
                Err(Refusal::ReservesEmpty)
            }
            Move::Draw => Ok(Some(Event::Drew(self.effect_of_drawing(), names))),
            Move::Fund(id) => {
                let priority = self.waiting().find(|it| it.id == id);
                let priority = priority.ok_or(Refusal::NotOnTable(id))?.clone();
                let effect = self.effect_of_funding(&priority);
                match effect.paid.saturating_sub(self.accounts.treasury) {
                    _ if !self.staffed.contains(&priority.ministry) => Err(Refusal::NoTeamThere),
                    Resources::NONE => Ok(Some(Event::Funded { priority, effect, names })),
                    short => Err(Refusal::CannotAfford { short }),
                }
            }
            Move::End if self.teams_left() > 0 => Err(Refusal::TeamsUnplaced(self.teams_left())),
            Move::End => Ok(None),
        }
    }

    pub(super) fn enact(&mut self, event: &Event) {
        let effect = match event {
            Event::Promised(mandate) => return self.mandate = Some(mandate.clone()),
            Event::Placed { ministry, effect, .. } => {
                self.staffed.push(ministry.id);
                effect
            }
            Event::Taxed { tax, effect, .. } => {
                self.tax_raised = Some(tax.id);
                effect
            }
            Event::Drew(effect, _) => {
                self.has_drawn = true;
                effect
            }
            Event::Funded { priority, effect, .. } => {
                let cards = self.table.iter_mut().flatten();
                cards.for_each(|card| card.is_funded |= card.priority.id == priority.id);
                self.funded.push(priority.clone());
                effect
            }
            _ => return,
        };
        self.accounts = self.accounts.after(effect).expect("the move was checked");
    }

    pub(super) fn end_year(&mut self) -> Vec<Event> {
        let slipped = self.accounts.close_year(self.slip());
        let kept = self.accounts.treasury;
        let mut events = vec![Event::YearEnded { year: self.year(), slipped, kept }];
        let standing = self.households.iter().cloned().zip(self.accounts.wellbeing());
        events
            .extend(standing.map(|(household, wellbeing)| Event::Stands { household, wellbeing }));
        if self.years_left() == 0 {
            self.is_finished = true;
            events.push(Event::Finished { nwp: self.score(), names: self.names().clone() });
            return events;
        }
        for place in &mut self.table {
            let gone = place.take_if(|card| card.is_funded || card.has_waited);
            if let Some(Card { priority, is_funded: false, .. }) = gone {
                self.dropped.push(priority.clone());
                events.push(Event::Dropped(priority));
            }
            place.iter_mut().for_each(|card| card.has_waited = true);
        }
        (self.tax_raised, self.has_drawn) = (None, false);
        self.staffed.clear();
        // A forecast has nothing unseen, and so stops here.
        if let Some(outlook) = self.unseen.outlooks.pop_front() {
            events.extend(self.begin_year(outlook.coming));
        }
        events
    }

    /// The top card, unless a household has nothing on the table: then the first that would help it.
    /// So a household waits because it was passed over, and seldom by bad luck.
    fn draw_card(&mut self) -> Option<Arc<Priority>> {
        let helps =
            |card: &Arc<Priority>, household: &Household| household.share_of(&card.helps) > 0;
        let unserved: Vec<_> = self
            .households
            .iter()
            .filter(|it| !self.waiting().any(|card| helps(card, it)))
            .collect();
        let deck = &self.unseen.priorities;
        let at = deck.iter().position(|card| unserved.iter().any(|it| helps(card, it)));
        self.unseen.priorities.remove(at.unwrap_or(0))
    }

    pub(super) fn begin_year(&mut self, reality: Arc<Reality>) -> Vec<Event> {
        self.realities.push(reality.clone());
        let mut events = vec![Event::YearBegan { year: self.year(), reality: reality.clone() }];
        let (mut harm, halved) = self.harm_of(&reality);
        if let Some(priority) = self.shield_against(&reality).filter(|_| harm != halved).cloned() {
            let spared = std::array::from_fn(|at| halved[at] - harm[at]);
            events.push(Event::Softened { priority, spared });
            harm = halved;
        }
        if harm != [0; HOUSEHOLDS] {
            self.accounts.change_wellbeing(harm);
            events.push(Event::Harmed(harm));
        }
        let (returns, payback) = (self.returns(), self.accounts.payback);
        self.accounts.treasury += Resources::new(returns, 0) + payback + reality.windfall;
        events.push(Event::Received { returns, payback, names: self.names().clone() });

        for place in 0..TABLE_SIZE {
            if self.table[place].is_none()
                && let Some(priority) = self.draw_card()
            {
                events.push(Event::Dealt(priority.clone()));
                self.table[place] = Some(Card { priority, has_waited: false, is_funded: false });
            }
        }
        self.outlook = self.unseen.outlooks.front().map(|next| next.named.clone());
        events.extend(self.outlook.clone().map(Event::Outlook));
        events
    }
}
