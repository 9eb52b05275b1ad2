//! The wait for a friend: the host shows the line to send, and the guest calls.

use super::screen::{Behaviour, Command, Screen, Transition};
use super::session::mirrored;
use super::start::{self, MatchPlan};
use super::{Context, Popup, Prompt};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::Name;
use crate::net::protocol::Message;
use crate::net::{Code, Invitation, Link, News, Role, Token, USUAL_ADDRESS};
use crate::store::{Question, Record, Slot, Stored};
use crate::words::sentence;

pub enum Errand {
    /// `listen` is the address that the player asked for.
    Host {
        plan: Box<MatchPlan>,
        listen: Option<String>,
    },
    Join {
        invitation: Invitation,
        name: Option<Name>,
    },
}

pub struct Lobby {
    pub errand: Errand,
    /// There is none until the store has said whether this match was begun before.
    pub link: Option<Link>,
}

impl Lobby {
    pub fn open(errand: Errand) -> Transition {
        Transition::Open(Screen::Lobby(Box::new(Self { errand, link: None })))
    }

    /// Takes up the stored match that the errand is about, or else begins a new one.
    pub(super) fn take_up(&mut self, matches: Vec<Stored>, cx: &mut Context) -> Transition {
        if self.link.is_some() {
            return Transition::Stay;
        }
        for Stored { revision, record } in matches {
            if let Some(link) = self.errand.link_to_resume(&record) {
                cx.say("The match goes on where it was.");
                return start::resume(cx, Slot::Loaded(revision), Record { link: Some(link), ..record });
            }
        }
        self.link = Some(self.errand.new_link());
        Transition::Stay
    }
}

impl Errand {
    /// The address may have changed since, as it does with a new tunnel.
    fn link_to_resume(&self, record: &Record) -> Option<Link> {
        let link = record.link.clone()?;
        match self {
            Self::Host { plan, listen } if link.role == Role::Host && record.is_open() && plan.describes(record) => {
                let fixed = listen.clone().filter(|address| !address.ends_with(":0"));
                Some(Link { address: fixed.unwrap_or(link.address), ..link })
            }
            Self::Join { invitation, .. } if link.role == Role::Guest && link.code == invitation.code => {
                Some(Link { address: invitation.address.clone(), ..link })
            }
            _ => None,
        }
    }

    fn new_link(&self) -> Link {
        match self {
            Self::Host { listen, .. } => Link {
                role: Role::Host,
                address: listen.as_deref().unwrap_or(USUAL_ADDRESS).to_owned(),
                code: Code::random(),
                guest: None,
                name: None,
            },
            Self::Join { invitation, name } => Link {
                role: Role::Guest,
                address: invitation.address.clone(),
                code: invitation.code,
                guest: Some(Token::random()),
                name: name.as_ref().map(Name::to_string),
            },
        }
    }
}

impl Behaviour for Lobby {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let retype = matches!(self.errand, Errand::Join { .. })
            .then_some(Command { action: Action::Choose, label: "type the line again" });
        retype.into_iter().chain(Command::list([(Action::Back, "give up")])).collect()
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Transition {
        match (action, &self.errand) {
            (Action::Choose, Errand::Join { invitation, .. }) => {
                Transition::Popup(Popup::Prompt(Prompt::Text("Line", invitation.to_string())))
            }
            _ => Transition::Back,
        }
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        match (text.parse(), &mut self.errand) {
            (Ok(typed), Errand::Join { invitation, .. }) => {
                *invitation = typed;
                self.link = None;
                self.enter(cx);
            }
            (Err(cause), _) => cx.refuse(sentence(&cause)),
            (Ok(_), Errand::Host { .. }) => {}
        }
        Transition::Stay
    }

    fn hear(&mut self, news: News, cx: &mut Context) -> Transition {
        let Some(link) = self.link.clone() else { return Transition::Stay };
        match (news, &self.errand) {
            (News::Admitted { guest, name }, Errand::Host { plan, .. }) => {
                let mut plan = MatchPlan::clone(plan);
                plan.names[Side::Second] = name.map(|name| Name::tamed(&name)).or(plan.names[Side::Second].take());
                let address = cx.connection.bound.map_or(link.address, |bound| bound.to_string());
                start::first_round(cx, plan, Some(Link { address, guest: Some(guest), ..link }))
            }
            (News::Heard(Message::State(state)), Errand::Join { .. }) => match mirrored(&state, link, cx) {
                Ok(record) => start::new_record(record, cx),
                Err(cause) => {
                    cx.refuse(format!("The host's game cannot be played here: {cause}."));
                    Transition::Stay
                }
            },
            _ => Transition::Stay,
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store(Question::LinkedMatches);
    }
}
