//! What the two transports share: admission, the size limit and the last frame.

use prometheus_client::metrics::gauge::Gauge;

use crate::{
    cluster::Connection,
    protocol::{Problem, closing_frame},
    server::{
        App,
        guard::{Place, Visitor},
    },
};

pub const MESSAGE_BYTES: usize = 16 << 10;

pub struct Admitted {
    pub connection: Connection,
    counted_in: Gauge,
    _place: Place,
}

impl Drop for Admitted {
    fn drop(&mut self) {
        self.counted_in.dec();
    }
}

pub async fn admit(
    app: &App,
    visitor: Visitor,
    code: &str,
    transport: &str,
) -> Result<Admitted, Problem> {
    let code = code.to_ascii_uppercase();
    let place = app.guard.connection(visitor)?;
    let connection = (app.guard.guess(visitor, &code, app.node.connect(&code))).await?;
    let counted_in = app.node.metrics.connections(transport);
    counted_in.inc();
    Ok(Admitted {
        connection,
        counted_in,
        _place: place,
    })
}

pub fn last_frame(app: &App, problem: &Problem) -> String {
    app.node.metrics.count_problem(problem.code);
    closing_frame(problem)
}
