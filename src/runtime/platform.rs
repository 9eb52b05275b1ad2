//! Signals, job control, the terminal's input and thread priority. Where there are none, these do nothing.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::io::{Error, ErrorKind};
    use std::sync::mpsc::Sender;
    use std::time::Duration;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;

    use crate::app::Event;
    use crate::runtime::Message;

    pub fn watch_signals(sender: &Sender<Message>) -> std::io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
        let on_signal = sender.clone();
        std::thread::spawn(move || {
            for signal in signals.forever() {
                let _ = on_signal.send(match signal {
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Resumed,
                    SIGWINCH => Message::App(Event::Tick),
                    _ => Message::Quit,
                });
            }
        });
        Ok(())
    }

    /// Makes a limit on file size only a failed write, like a full disk.
    pub fn outlive_file_limits() {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
    }

    /// Has Ctrl-C call a function, on a thread of its own, in place of ending the program.
    pub fn on_interrupt(handle: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
        // The signal is caught only once there is a thread to answer it.
        let wait = || Signals::new([SIGINT]).ok()?.forever().next();
        std::thread::Builder::new().spawn(move || wait().map(|_| handle())).map(drop)
    }

    /// Ends the program as Ctrl-C would have, so that a script that runs it stops too.
    pub fn end_as_interrupted() {
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }

    /// Says whether there is input, or an end of it, before the time is up. On macOS `poll` fails on a terminal.
    pub fn wait_for_input(patience: Option<Duration>) -> bool {
        loop {
            let mut time =
                patience.map(|time| libc::timeval { tv_sec: time.as_secs() as _, tv_usec: time.subsec_micros() as _ });
            let time = time.as_mut().map_or(std::ptr::null_mut(), std::ptr::from_mut);
            let none = std::ptr::null_mut();
            // SAFETY: all zeros is an empty set, and the pointers are null or to live locals.
            let ready = unsafe {
                let mut set: libc::fd_set = std::mem::zeroed();
                libc::FD_SET(libc::STDIN_FILENO, &raw mut set);
                libc::select(libc::STDIN_FILENO + 1, &raw mut set, none, none, time)
            };
            if ready >= 0 || Error::last_os_error().kind() != ErrorKind::Interrupted {
                return ready != 0;
            }
        }
    }

    /// How many bytes were read, unless the terminal is gone. `io::stdin` would keep some back from `select`.
    pub fn read_input(bytes: &mut [u8]) -> Option<usize> {
        // SAFETY: the pointer and the length are those of one slice.
        match unsafe { libc::read(libc::STDIN_FILENO, bytes.as_mut_ptr().cast(), bytes.len()) } {
            0 => None,
            count @ 1.. => Some(count as usize),
            _ => matches!(Error::last_os_error().kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock).then_some(0),
        }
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
        let (foreground, own) = unsafe { (libc::tcgetpgrp(libc::STDIN_FILENO), libc::getpgrp()) };
        foreground > 0 && foreground != own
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

    pub fn on_interrupt(_handle: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
        Ok(())
    }

    pub fn end_as_interrupted() {}

    pub fn outlive_file_limits() {}

    pub fn suspend() {}

    pub fn is_in_background() -> bool {
        false
    }

    pub fn lower_priority() {}
}
