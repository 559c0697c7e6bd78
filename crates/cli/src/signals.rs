//! SIGINT, SIGTERM and SIGHUP.
//!
//! They are caught only once there is a draft to remove or a result to save. The process then still
//! dies by the signal, which is how a shell knows to leave its loop.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;
use std::{fs, process, thread};

use parking_lot::Mutex;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// How long a command may take to wind up. One that takes longer is stuck on a full pipe.
const PATIENCE: Duration = Duration::from_millis(500);
/// The same while it has a draft, which may hold hours of work.
const PATIENCE_WITH_DRAFT: Duration = Duration::from_secs(5);

/// The files that must not outlive the process. No signal ends it while this is locked.
pub static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The number of the signal, or 0. The handler itself sets it, so it is never behind.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static GRACES: AtomicUsize = AtomicUsize::new(0);

/// While this lives, a signal leaves the command a moment to notice it and wind up.
pub struct Grace(());

impl Grace {
    pub fn begin() -> Self {
        GRACES.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Grace {
    fn drop(&mut self) {
        GRACES.fetch_sub(1, SeqCst);
    }
}

/// Catches the signals from now on. A thread waits for them, as all others may be blocked.
pub fn catch() {
    static CAUGHT: Once = Once::new();
    // If no thread can be had, the signals end the process as they always do.
    CAUGHT.call_once(|| _ = watch(&not_ignored()));
}

pub fn received() -> bool {
    RECEIVED.load(SeqCst) != 0
}

/// Removes the drafts and ends the process, if a signal has come and no [`Grace`] holds it off.
pub fn obey() {
    if received() && GRACES.load(SeqCst) == 0 {
        die();
    }
}

fn watch(signals: &[c_int]) -> io::Result<()> {
    #[cfg(unix)]
    let mut arrivals = signal_hook::iterator::Signals::new([0; 0])?;
    #[cfg(unix)]
    let handle = arrivals.handle();
    thread::Builder::new().spawn(move || {
        #[cfg(unix)]
        arrivals.forever().next();
        // Only Unix can wake a thread from a handler.
        while !received() {
            thread::sleep(Duration::from_millis(20));
        }
        if GRACES.load(SeqCst) > 0 {
            let has_draft = !DRAFTS.lock().is_empty();
            thread::sleep(if has_draft { PATIENCE_WITH_DRAFT } else { PATIENCE });
        }
        die()
    })?;
    for &signal in signals {
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
        #[cfg(unix)]
        handle.add_signal(signal)?;
    }
    Ok(())
}

fn die() -> ! {
    let drafts = DRAFTS.lock();
    drafts.iter().for_each(|draft| _ = fs::remove_file(draft));
    let signal = RECEIVED.load(SeqCst) as c_int;
    // The first process of a container cannot be killed by its own signal.
    if process::id() != 1 {
        let _ = low_level::emulate_default_handler(signal);
    }
    low_level::exit(128 + signal)
}

/// The signals to catch. Those that the parent has us ignore, as `nohup` does, are left out.
fn not_ignored() -> Vec<c_int> {
    let mut signals = vec![SIGINT, SIGTERM];
    let ignored = ignored_mask();
    // Where the system does not say, a terminal shows that this is no run under `nohup`.
    if ignored.is_some() || io::stderr().is_terminal() {
        #[cfg(unix)]
        signals.push(signal_hook::consts::SIGHUP);
    }
    signals.retain(|signal| ignored.unwrap_or(0) >> (signal - 1) & 1 == 0);
    signals
}

/// Bit 0 is signal 1. Asking `sigaction` would take `unsafe`, so only Linux can tell.
fn ignored_mask() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
