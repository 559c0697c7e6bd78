//! Options that come as an object of JSON, as they do from Python and JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{BadRequest, Reading, Request};

/// The request that the object `options` describes, and how its input is to be read. Its keys are the
/// names of the fields of both, and a value of `null` is the same as none.
///
/// # Errors
///
/// If `options` is no object, has another key, or has a value that its key cannot take.
pub fn request_from_json<R: Request + Default + Serialize + DeserializeOwned>(
    options: &str,
) -> Result<(R, Reading), BadRequest> {
    let Ok(Value::Object(mut given)) = serde_json::from_str(options) else {
        return Err(type_error("the options must be an object".into()));
    };
    given.retain(|_, value| !value.is_null());
    let (request, mut known) = take_from(&mut given)?;
    let (reading, more) = if R::HAS_INPUT { take_from(&mut given)? } else { Default::default() };
    known.extend(more);
    match given.keys().next() {
        Some(name) => {
            Err(type_error(format!("there is no option `{name}`; there are {}", known.join(", "))))
        }
        None => Ok((request, reading)),
    }
}

/// Takes the fields of a `T` out of `given`. Returns the value, and the names of all its fields.
fn take_from<T: Default + Serialize + DeserializeOwned>(
    given: &mut Map<String, Value>,
) -> Result<(T, Vec<String>), BadRequest> {
    let defaults = serde_json::to_value(T::default()).map_err(BadRequest::new)?;
    let names: Vec<_> = defaults.as_object().into_iter().flat_map(Map::keys).cloned().collect();
    let mut own = Map::new();
    for (name, value) in names.iter().filter_map(|name| given.remove_entry(name)) {
        // Serde does not say which field it has failed at, so each is first tried alone.
        let alone = Map::from_iter([(name.clone(), value)]);
        if let Err(error) = serde_json::from_value::<T>(alone.clone().into()) {
            let is_type_error = error.to_string().starts_with("invalid type");
            return Err(BadRequest { message: format!("`{name}`: {error}"), is_type_error });
        }
        own.extend(alone);
    }
    Ok((serde_json::from_value(own.into()).map_err(BadRequest::new)?, names))
}

fn type_error(message: String) -> BadRequest {
    BadRequest { message, is_type_error: true }
}
