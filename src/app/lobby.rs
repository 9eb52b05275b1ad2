//! The wait for a friend: the host shows the line to send, and the guest calls.

use super::screen::Behaviour;
use super::session::state;
use super::start::{self, MatchPlan};
use super::{Answer, Command, Context, Effect, Job, Popup, Prompt, Screen, Transition};
use crate::games;
use crate::grid::Side;
use crate::keys::Action;
use crate::model::{History, Name, Record, Setup};
use crate::net::protocol::Message;
use crate::net::{self, Code, Invitation, Link, LinkEvent, Role, Token, USUAL_ADDRESS};
use crate::search::Seed;
use crate::store::{Question, Slot, Stored};
use crate::words::sentence;

#[derive(Clone, Debug)]
pub enum LobbyRole {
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

/// The start of a host's first game. It is looked for while the friend is on the way.
#[derive(Debug)]
pub enum Dealing {
    Unneeded,
    Searching { seed: Seed, tried: u64 },
    Dealt(Box<History>, Seed),
    Failed(String),
}

#[derive(Debug)]
pub struct Lobby {
    pub role: LobbyRole,
    /// There is none until the store has said whether this match was begun before.
    pub link: Option<Link>,
    pub dealing: Dealing,
    /// The guest who is waiting for the start, and the name that they gave.
    guest: Option<(Token, Option<Name>)>,
}

impl Lobby {
    pub fn open(role: LobbyRole) -> Transition {
        Transition::Open(Screen::Lobby(Box::new(Self { role, link: None, dealing: Dealing::Unneeded, guest: None })))
    }

    /// Takes up the stored match that is meant, or else begins a new one.
    pub(super) fn take_up(&mut self, matches: Vec<Stored>, cx: &mut Context) -> Transition {
        if self.link.is_some() {
            return Transition::Stay;
        }
        for Stored { revision, record } in matches {
            if let Some(link) = self.role.link_to_resume(&record) {
                cx.say("The match goes on where it was.");
                return start::resume_over(cx, Slot::Loaded(revision), record, link);
            }
        }
        self.link = Some(self.role.new_link());
        self.deal(cx)
    }

    fn deal(&mut self, cx: &mut Context) -> Transition {
        if let LobbyRole::Host { plan, .. } = &self.role {
            let seed = cx.new_seed();
            let start = plan.setup.deal_at_once(&mut seed.rng());
            self.dealing =
                start.map_or(Dealing::Searching { seed, tried: 0 }, |start| Dealing::Dealt(Box::new(start), seed));
        }
        self.begin(cx)
    }

    /// The match begins once it has both a guest and a start.
    fn begin(&self, cx: &mut Context) -> Transition {
        let (LobbyRole::Host { plan, .. }, Dealing::Dealt(start, seed), Some((token, name)), Some(link)) =
            (&self.role, &self.dealing, &self.guest, &self.link)
        else {
            return Transition::Stay;
        };
        let mut plan = MatchPlan::clone(plan);
        plan.names[Side::Second] = name.clone().or(plan.names[Side::Second].take());
        cx.effects.push(Effect::Tell(net::Command::Reserve(token.clone())));
        let link = Some(Link { guest: Some(token.clone()), ..link.clone() }.to_store());
        start::new_record(Record { history: History::clone(start), link, ..plan.first_game(*seed, cx) }, cx)
    }
}

impl LobbyRole {
    /// The address may have changed since, as it does with a new tunnel.
    fn link_to_resume(&self, record: &Record) -> Option<Link> {
        let link = Link::of(record)?;
        match self {
            Self::Host { plan, listen } if link.role == Role::Host && record.is_open() && plan.describes(record) => {
                // With any port allowed, the one that the friend knows is tried first.
                let address = match (listen, link.address.rsplit_once(':')) {
                    (Some(asked), Some((_, port))) if !names_a_port(asked) => net::with_port(asked, port),
                    _ => listen.clone().unwrap_or(link.address),
                };
                Some(Link { address, is_port_fixed: listen.as_deref().is_some_and(names_a_port), ..link })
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
                is_port_fixed: listen.as_deref().is_some_and(names_a_port),
                ..Link::new(Role::Host, listen.as_deref().unwrap_or(USUAL_ADDRESS).to_owned(), Code::random())
            },
            Self::Join { invitation, name } => Link {
                guest: Some(Token::random()),
                name: name.as_ref().map(Name::to_string),
                ..Link::new(Role::Guest, invitation.address.clone(), invitation.code)
            },
        }
    }
}

fn names_a_port(address: &str) -> bool {
    !address.ends_with(":0")
}

/// A state of the game has the guest's own program name what it lacks, however old that program is.
fn turn_away(plan: &MatchPlan, cx: &mut Context) {
    let state = state::write(&plan.first_game(Seed(0), cx), None, [false; 2]);
    cx.effects.extend(state.map(|state| Effect::Tell(net::Command::Send(Message::State(Box::new(state))))));
    cx.warn(&format!("Your friend's Filetto has no {}. They need a newer one.", plan.setup.game().words.title));
}

impl Behaviour for Lobby {
    fn commands(&self, cx: &Context) -> Vec<Command> {
        let enter = match (&self.role, &self.dealing) {
            (LobbyRole::Join { .. }, _) => Some("type the line again"),
            (_, Dealing::Failed(_)) => Some("start from the empty board"),
            _ => None,
        };
        let address = (cx.connection.invitations.len() > 1)
            .then_some(Command { action: Action::Right, label: "another address" });
        let enter = enter.map(|label| Command { action: Action::Choose, label });
        enter.into_iter().chain(address).chain(Command::list([(Action::Back, "give up")])).collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (action, &mut self.role) {
            (Action::Choose, LobbyRole::Join { invitation, .. }) => {
                Transition::Popup(Popup::Prompt(Prompt::Text("Line", invitation.to_string())))
            }
            (Action::Choose, LobbyRole::Host { plan, .. }) => {
                plan.setup = Setup::given(plan.setup.position);
                self.deal(cx)
            }
            (Action::Right, _) => {
                cx.connection.invitations.rotate_left(1);
                Transition::Stay
            }
            _ => Transition::Back,
        }
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        match (text.parse(), &mut self.role) {
            (Ok(typed), LobbyRole::Join { invitation, .. }) => {
                *invitation = typed;
                self.link = None;
                self.enter(cx);
            }
            (Err(cause), _) => cx.refuse(sentence(cause)),
            (Ok(_), LobbyRole::Host { .. }) => {}
        }
        Transition::Stay
    }

    fn hear(&mut self, event: LinkEvent, cx: &mut Context) -> Transition {
        let Some(link) = &mut self.link else { return Transition::Stay };
        match (event, &self.role) {
            (LinkEvent::Listening { bound, .. }, _) => link.address = bound.to_string(),
            (LinkEvent::Down(_), _) => self.guest = None,
            (LinkEvent::Admitted { guest, name, games }, LobbyRole::Host { plan, .. }) => {
                let game = plan.setup.game();
                if games.map_or(games::KNOWN_TO_EVERY_GUEST.contains(&game), |codes| {
                    codes.iter().any(|code| code == game.code)
                }) {
                    self.guest = Some((guest, name.as_deref().map(Name::sanitized)));
                } else {
                    turn_away(plan, cx);
                }
            }
            (LinkEvent::Heard(Message::State(state)), LobbyRole::Join { .. }) => {
                match state::read(&state, link, cx.timestamp()) {
                    Ok(record) => return start::new_record(record, cx),
                    Err(cause) => cx.refuse(format!("The host's game cannot be played here: {cause}.")),
                }
            }
            _ => {}
        }
        self.begin(cx)
    }

    fn job(&self, _cx: &Context) -> Option<Job> {
        let (LobbyRole::Host { plan, .. }, &Dealing::Searching { seed, .. }) = (&self.role, &self.dealing) else {
            return None;
        };
        Some(Job::Deal(Box::new(Record::new(History::new(plan.setup), plan.seats, seed, jiff::Timestamp::UNIX_EPOCH))))
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match (answer, &mut self.dealing) {
            (Answer::Searched(count), Dealing::Searching { tried, .. }) => *tried = count,
            (Answer::Dealt(record, verdict), _) => {
                start::say_how_fair(verdict, cx);
                self.dealing = Dealing::Dealt(Box::new(record.history), record.seed);
            }
            (Answer::Failed(cause), _) => self.dealing = Dealing::Failed(cause),
            _ => {}
        }
        self.begin(cx)
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store(Question::LinkedMatches);
    }
}
