//! Stopping a search from outside.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use thiserror::Error;

/// Stops searches from another thread. Clones share one flag, and it cannot be reset.
#[derive(Clone, Default)]
pub struct CancelToken(Arc<Shared>);

#[derive(Default)]
struct Shared {
    is_cancelled: AtomicBool,
    is_due: Option<Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl CancelToken {
    /// A token that is not yet cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// A token that also cancels itself once `is_due` says so, such as at a deadline. Searches call
    /// that many thousand times a second, so it has to be quick. No other thread is needed.
    pub fn when(is_due: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Arc::new(Shared { is_cancelled: false.into(), is_due: Some(Box::new(is_due)) }))
    }

    /// Makes every search that holds this token return [`Cancelled`] promptly.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called, or the token has fallen due.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        if self.0.is_due.as_ref().is_some_and(|is_due| is_due()) {
            self.cancel();
        }
        self.0.is_cancelled.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for CancelToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CancelToken").field(&self.0.is_cancelled).finish()
    }
}

/// The search was stopped by its [`CancelToken`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the search was cancelled")]
pub struct Cancelled;
