//! Ties a child process, and all that it starts, to this one. They end when it is dropped, or this process dies.

#[cfg(unix)]
pub use unix::Tethered;
#[cfg(windows)]
pub use windows::Tethered;

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus, Stdio};

    const WATCH: &str = "trap '' HUP INT TERM; read child; read line; kill -KILL -$child; kill -KILL 0";

    pub struct Tethered {
        pub child: Child,
        /// The leader of the child's process group, which waits for a pipe from us to close and then kills the group.
        /// The system closes that pipe even after SIGKILL, which no handler could answer.
        watchdog: Child,
    }

    impl Tethered {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let mut watchdog = Command::new("/bin/sh");
            watchdog.args(["-c", WATCH]).process_group(0);
            let mut watchdog = watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
            let child = command.process_group(watchdog.id().cast_signed()).spawn();
            let child = child.inspect_err(|_| drop(watchdog.kill().and_then(|()| watchdog.wait())))?;
            let mut tethered = Self { child, watchdog };
            if let Some(pipe) = &mut tethered.watchdog.stdin {
                writeln!(pipe, "{}", tethered.child.id())?;
            }
            Ok(tethered)
        }

        /// How the child ended, if it has. It is not reaped, so no other process can get its number before the drop.
        pub fn status(&mut self) -> Option<ExitStatus> {
            // SAFETY: all zeros is a `siginfo_t` that says that nothing has ended, and the pointer is to a live local.
            let (ended, code, status) = unsafe {
                let mut info: libc::siginfo_t = std::mem::zeroed();
                let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
                libc::waitid(libc::P_PID, self.child.id() as libc::id_t, &raw mut info, options);
                (info.si_pid(), info.si_code, info.si_status())
            };
            (ended != 0).then(|| ExitStatus::from_raw(if code == libc::CLD_EXITED { status << 8 } else { status }))
        }
    }

    impl Drop for Tethered {
        fn drop(&mut self) {
            // A command such as `timeout` leaves for a group of its own, which has the child's number.
            for process in [&mut self.child, &mut self.watchdog] {
                // SAFETY: it takes no pointer.
                unsafe { libc::killpg(process.id().cast_signed(), libc::SIGKILL) };
                let _ = process.kill().and_then(|()| process.wait());
            }
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::os::windows::io::{AsRawHandle, RawHandle};
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    use win32job::{ExtendedLimitInfo, Job};

    const CREATE_SUSPENDED: u32 = 4;

    #[link(name = "ntdll")]
    unsafe extern "system" {
        fn NtResumeProcess(process: RawHandle) -> i32;
    }

    pub struct Tethered {
        pub child: Child,
        /// The system ends a job's processes when its last handle is closed.
        _job: Job,
    }

    impl Tethered {
        /// The child runs only once it is in the job, so that nothing that it starts is outside.
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
            job.assign_process(child.as_raw_handle() as isize).inspect_err(|_| drop(child.kill()))?;
            // SAFETY: the handle is that of a child that has not been dropped.
            if unsafe { NtResumeProcess(child.as_raw_handle()) } < 0 {
                return Err(io::Error::other("it could not be resumed"));
            }
            Ok(Self { child, _job: job })
        }

        pub fn status(&mut self) -> Option<ExitStatus> {
            self.child.try_wait().ok().flatten()
        }
    }
}
