//! `numeron score`.

use numeron_engine::Explain;
use serde_json::json;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct ScoreArgs {
    call: String,
    secret: String,
}

pub fn run(context: &Context, args: &ScoreArgs) -> Outcome {
    let rules = context.rules_fitting([], [&*args.call, &args.secret])?;
    let code = |text| context.read(text, |text| rules.parse_code(text));
    let reply = code(&args.call)?.score(code(&args.secret)?);
    context.print(&json!({"eat": reply.eat(), "bite": reply.bite()}), || vec![reply.explain(context.lang)])
}
