//! Ties a child process, and all that it starts, to this one. They end when the line is dropped, or this process dies.

use std::io;
use std::process::{Child, Command};

/// The leader of the child's process group, which waits for a pipe from us to close and then kills the group.
/// The system closes that pipe even after SIGKILL, which no handler could answer.
#[cfg(unix)]
pub struct Lifeline {
    watchdog: Child,
    /// A command such as `timeout` leaves for a group of its own, which has its number.
    child: Option<u32>,
}

#[cfg(unix)]
pub fn spawn(command: &mut Command) -> io::Result<(Child, Lifeline)> {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut watchdog = Command::new("/bin/sh");
    watchdog
        .args(["-c", "trap '' HUP INT TERM; read child; read line; kill -KILL -$child; kill -KILL 0"])
        .process_group(0);
    let watchdog = watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut lifeline = Lifeline { watchdog, child: None };
    let child = command.process_group(lifeline.watchdog.id().cast_signed()).spawn()?;
    lifeline.child = Some(child.id());
    lifeline.watchdog.stdin.iter_mut().try_for_each(|pipe| writeln!(pipe, "{}", child.id()))?;
    Ok((child, lifeline))
}

#[cfg(unix)]
impl Drop for Lifeline {
    fn drop(&mut self) {
        for group in self.child.into_iter().chain([self.watchdog.id()]) {
            // SAFETY: it takes no pointer.
            unsafe { libc::killpg(group.cast_signed(), libc::SIGKILL) };
        }
        let _ = self.watchdog.wait();
    }
}

/// A job, whose processes the system ends when its last handle is closed.
#[cfg(windows)]
pub type Lifeline = win32job::Job;

#[cfg(windows)]
pub fn spawn(command: &mut Command) -> io::Result<(Child, Lifeline)> {
    use std::os::windows::io::AsRawHandle;

    let job = Lifeline::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = command.spawn()?;
    job.assign_process(child.as_raw_handle() as isize).inspect_err(|_| drop(child.kill()))?;
    Ok((child, job))
}
