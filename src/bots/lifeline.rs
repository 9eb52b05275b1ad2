//! Ties a child process, and all that it starts, to this one. They end when the line is dropped, or this process dies.

use std::io;
use std::process::{Child, Command};

/// The leader of the child's process group, which waits for a pipe from us to close and then kills the group.
/// The system closes that pipe even after SIGKILL, which no handler could answer.
#[cfg(unix)]
pub struct Lifeline(Child);

#[cfg(unix)]
pub fn spawn(command: &mut Command) -> io::Result<(Child, Lifeline)> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut watchdog = Command::new("/bin/sh");
    watchdog.args(["-c", "trap '' HUP INT TERM; read line; kill -KILL 0"]).process_group(0);
    let lifeline = Lifeline(watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    Ok((command.process_group(lifeline.0.id().cast_signed()).spawn()?, lifeline))
}

#[cfg(unix)]
impl Drop for Lifeline {
    fn drop(&mut self) {
        // SAFETY: it takes no pointer, and the group is ours until its leader has been waited for.
        unsafe { libc::killpg(self.0.id().cast_signed(), libc::SIGKILL) };
        let _ = self.0.wait();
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
