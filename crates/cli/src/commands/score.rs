//! `numeron score`.

use serde_json::json;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct ScoreArgs {
    call: String,
    secret: String,
}

pub fn run(context: &Context, args: &ScoreArgs) -> Outcome {
    let code = |text| context.read(text, |text| context.rules.parse_code(text));
    let reply = code(&args.call)?.score(code(&args.secret)?);
    context.print(&json!({"eat": reply.eat(), "bite": reply.bite()}), || {
        vec![format!("{} EAT {} BITE", reply.eat(), reply.bite())]
    })
}
