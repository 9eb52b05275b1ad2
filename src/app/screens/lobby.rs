//! The wait for a friend: the host shows the line to send, and the guest calls.

use crate::app::jobs::Poll;
use crate::app::jobs::starting::Deal;
use crate::app::modes::matches::{self, MatchPlan, state};
use crate::app::{Context, Effect, Popup, Prompt, Screen, Transition, dealing};
use crate::grid::Side;
use crate::keys::{Action, Commands, maps};
use crate::model::{History, Name, Record, Setup};
use crate::net::protocol::Message;
use crate::net::{self, Code, Invitation, Link, LinkEvent, Role, Token, USUAL_ADDRESS};
use crate::search::Seed;
use crate::store::{Question, Reply, Slot, Stored};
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
        Transition::open(Self { role, link: None, dealing: Dealing::Unneeded, guest: None })
    }

    /// Takes up the stored match that is meant, or else begins a new one.
    fn take_up(&mut self, stored_matches: Vec<Stored>, cx: &mut Context) -> Transition {
        if self.link.is_some() {
            return Transition::Stay;
        }
        for Stored { revision, record } in stored_matches {
            if let Some(link) = self.role.link_to_resume(&record) {
                cx.say("The match goes on where it was.");
                return matches::resume_over(link, record, Slot::Loaded(revision), cx);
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
        Transition::Play(Box::new(Record { history: History::clone(start), link, ..plan.first_game(*seed, cx) }))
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

/// The guest is sent the game all the same, so that its own program names what it lacks.
fn turn_away(plan: &MatchPlan, cx: &mut Context) {
    let state = state::write(&plan.first_game(Seed(0), cx), None, [false; 2]);
    cx.effects.extend(state.map(|state| Effect::Tell(net::Command::Send(Message::State(Box::new(state))))));
    cx.warn(&format!("Your friend's Filetto has no {}. They need a newer one.", plan.setup.game().words.title));
}

impl Screen for Lobby {
    fn commands(&self, cx: &Context) -> Commands {
        let commands = maps::LOBBY.commands().when(cx.connection.invitations.len() > 1, &[Action::Right]);
        match (&self.role, &self.dealing) {
            (LobbyRole::Join { .. }, _) => commands,
            (_, Dealing::Failed(_)) => commands.labelled(Action::Choose, "start from the empty board"),
            _ => commands.without(&[Action::Choose]),
        }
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
                if games.iter().any(|code| code == plan.setup.game().code) {
                    self.guest = Some((guest, name.as_deref().map(Name::sanitized)));
                } else {
                    turn_away(plan, cx);
                }
            }
            (LinkEvent::Heard(Message::State(state)), LobbyRole::Join { .. }) => {
                match state::read(&state, link, cx.timestamp()) {
                    Ok(record) => return Transition::Play(Box::new(record)),
                    Err(cause) => cx.refuse(format!("The host's game cannot be played here: {cause}.")),
                }
            }
            _ => {}
        }
        self.begin(cx)
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        let (LobbyRole::Host { plan, .. }, Dealing::Searching { seed, tried }) = (&self.role, &mut self.dealing) else {
            return Transition::Stay;
        };
        match cx.jobs.poll(Deal { setup: plan.setup, seed: *seed }) {
            Poll::Pending => {}
            Poll::Progress(count) => *tried = count,
            Poll::Done((history, verdict)) => {
                dealing::say_how_fair(verdict, cx);
                self.dealing = Dealing::Dealt(Box::new(history), *seed);
            }
            Poll::Failed(cause) => self.dealing = Dealing::Failed(cause),
        }
        self.begin(cx)
    }

    fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    fn stored(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        if let Reply::LinkedMatches(stored) = reply { self.take_up(stored, cx) } else { Transition::Stay }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store(Question::LinkedMatches);
    }
}
