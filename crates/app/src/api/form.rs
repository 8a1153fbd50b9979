//! The form in which rules are chosen. The page keeps it between requests, as text.

use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};

use super::response::{Failure, Outcome, Response};
use crate::rules_form::{Field, FormLine, Purpose, RulesForm};
use crate::session::Session;
use crate::wording::Face;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum FormRequest {
    /// A new form, for the next game.
    Play,
    /// A new form, for the solver's board.
    Solver {
        #[cfg_attr(test, ts(type = "Rules"))]
        rules: Rules,
    },
    Set {
        form: String,
        field: Field,
        value: usize,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    form: String,
    lines: Vec<FormLine>,
    /// There are none while they cannot be played, and the `remark` then says why.
    #[cfg_attr(test, ts(type = "Rules | null"))]
    rules: Option<Rules>,
    remark: String,
}

pub fn restore(saved: &str) -> Result<RulesForm, Failure> {
    serde_json::from_str(saved).map_err(|_| Failure::bad_request("That is no form."))
}

pub fn reply(session: &Session, request: FormRequest) -> Outcome {
    let form = match request {
        FormRequest::Play => session.rules_form(),
        FormRequest::Solver { rules } => RulesForm::new(&rules, Purpose::Solver),
        FormRequest::Set { form, field, value } => {
            let mut form = restore(&form)?;
            form.set(field, value);
            form
        }
    };
    let rules = form.rules();
    Ok(Response::new(Form {
        form: serde_json::to_string(&form).expect("a form is plain data"),
        lines: form.lines(Face::Page),
        remark: rules.as_ref().map_or_else(ToString::to_string, |rules| form.remark(rules)),
        rules: rules.ok(),
    }))
}
