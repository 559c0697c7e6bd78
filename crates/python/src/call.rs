//! One call of a function: its options as a job, and the way to stop that.

use std::collections::HashMap;
use std::sync::Arc;

use ninebit_core::CancelToken;
use ninebit_formats::Record;
use ninebit_jobs::{BadRequest, Inputs, Job, Needs, Request, Setting, request_from_json};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::outcome::{bad_request, value_error};
use crate::threads::{self, Threads};

/// The options of a function as an object of JSON. `None` is quicker than an empty one.
pub type Options<'a> = Option<&'a str>;

/// The contents of what `against` and `exclude` name.
pub type Named = HashMap<String, Vec<u8>>;

/// How the text of a row is read, and what stops the work on it.
pub struct Call {
    pub setting: Setting,
    pub token: CancelToken,
    needs: Needs,
}

impl Call {
    /// For work that has no options.
    pub fn plain() -> Self {
        let (mut setting, token) = (Setting::default(), CancelToken::new());
        setting.cancel = Some(token.clone());
        Self { setting, token, needs: Needs::NOTHING }
    }

    /// The job that `options` ask for, which has to give one result for each puzzle.
    pub fn of<R: Request + Default + Serialize + DeserializeOwned>(
        options: Options<'_>,
    ) -> PyResult<(R::Job, Self)> {
        let mut call = Self::plain();
        let mut check = || -> Result<R::Job, BadRequest> {
            let mut request = R::default();
            if let Some(options) = options {
                (request, call.setting.reading) = request_from_json(options)?;
            }
            let job = request.check(&call.setting)?;
            job.plan().expect_one_result()?;
            Ok(job)
        };
        let job = check().map_err(bad_request)?;
        call.needs = job.plan().needs();
        Ok((job, call))
    }

    /// The one puzzle in `text`.
    pub fn read(&self, text: &[u8]) -> Record {
        self.setting.reading.one_record(text, self.needs)
    }
}

/// Does any job as the command does, and returns all that it has said as JSON.
#[pyfunction]
pub fn run(
    py: Python<'_>,
    job: &str,
    main: Vec<u8>,
    options: &str,
    named: Named,
    threads: Threads,
) -> PyResult<String> {
    let (mut inputs, Call { mut setting, token, .. }) = (Inputs::of(main), Call::plain());
    inputs.named = named;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads::count(threads)).build();
    setting.threads = Some(Arc::new(pool.map_err(value_error)?));
    let run = threads::interruptible(py, &token, || {
        Ok(ninebit_jobs::run(job, options, &inputs, setting.clone()))
    })?;
    serde_json::to_string(&run.map_err(bad_request)?).map_err(value_error)
}
