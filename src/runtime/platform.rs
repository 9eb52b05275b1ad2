//! Signals, job control and thread priority. Where there are none, these do nothing.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use crate::app::Event;
    use crate::runtime::Message;

    pub fn watch_signals(sender: &Sender<Message>) -> std::io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ])?;
        let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
        std::thread::spawn(move || {
            for signal in signals.forever() {
                let _ = on_signal.send(match signal {
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Resumed,
                    // Once caught, a limit on file size is only a failed write, like a full disk.
                    SIGXFSZ => Message::App(Event::Tick),
                    _ => Message::Quit,
                });
            }
        });
        // SIGHUP goes to the shell, which need not pass it on. Asking for no events waits for a hang-up alone.
        std::thread::spawn(move || {
            let mut terminal = libc::pollfd { fd: libc::STDIN_FILENO, events: 0, revents: 0 };
            // SAFETY: the pointer is to one `pollfd`, which outlives the call.
            while unsafe { libc::poll(&raw mut terminal, 1, -1) } < 0
                && std::io::Error::last_os_error().kind() == std::io::ErrorKind::Interrupted
            {}
            if terminal.revents & libc::POLLHUP != 0 {
                let _ = on_hang_up.send(Message::Quit);
            }
        });
        Ok(())
    }

    /// Stops the whole job, as the terminal would on Ctrl-Z, and returns when it is continued.
    pub fn suspend() {
        // SAFETY: all zeros is the default action, which stops the process, and the pointers are to live locals.
        unsafe {
            let (default, mut caught): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
            libc::sigaction(SIGTSTP, &raw const default, &raw mut caught);
            libc::kill(0, SIGTSTP);
            libc::sigaction(SIGTSTP, &raw const caught, std::ptr::null_mut());
        }
    }

    pub fn is_in_background() -> bool {
        // SAFETY: neither call takes a pointer.
        unsafe { libc::tcgetpgrp(libc::STDIN_FILENO) != libc::getpgrp() }
    }

    /// Lets drawing go first, ahead of this thread and those that it starts. Only Linux ranks threads separately.
    pub fn lower_priority() {
        #[cfg(target_os = "linux")]
        // SAFETY: `nice` takes no pointers.
        let _ = unsafe { libc::nice(10) };
    }
}

#[cfg(not(unix))]
mod elsewhere {
    pub fn watch_signals(_sender: &std::sync::mpsc::Sender<crate::runtime::Message>) -> std::io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}

    pub fn is_in_background() -> bool {
        false
    }

    pub fn lower_priority() {}
}
