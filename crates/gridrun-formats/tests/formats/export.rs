//! Cost fields and routes, as files.

use gridrun::{CostKind, Map, Query, Searcher};
use gridrun_formats::{Frame, export};

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn map() -> Map {
    Map::from_costs(2, 2, &[1.0, 0.1, -1.0, 0.2]).unwrap()
}

#[test]
fn cost_fields_keep_every_digit() {
    let query = Query::new().start((0, 0)).goal((1, 1));
    let field = |kind| Searcher::new().cost_field(&map(), &query, kind).unwrap();
    let csv = |kind| written(|bytes| export::cost_field_csv(&field(kind), bytes));
    assert_eq!(
        csv(CostKind::FromStart),
        b"0,0.1\ninf,0.30000000000000004\n"
    );
    assert_eq!(csv(CostKind::Spare), b"inf,inf\n-inf,inf\n");

    let npy = written(|bytes| export::cost_field_npy(&field(CostKind::FromStart), bytes));
    assert!(npy[10..].starts_with(b"{'descr': '<f8', 'fortran_order': False, 'shape': (2, 2), }"));
    let values = [0.0, 0.1, f64::INFINITY, 0.1 + 0.2].map(f64::to_le_bytes);
    assert_eq!(&npy[128..], values.as_flattened());
}

#[test]
fn routes_have_arrival_times() {
    let query = Query::new().start((0, 0)).goal((0, 1)).start_time(5);
    let route = Searcher::new().route(&map(), &query).unwrap();
    let frame = Frame {
        resolution: 0.05,
        origin: [0.0, -1.0],
        yaw: 0.0,
        rows: 2,
        cols: 2,
    };
    let csv = |route, frame| written(|bytes| export::route_csv(route, frame, bytes));
    assert_eq!(csv(route.as_ref(), None), b"row,col,time\n0,0,5\n0,1,5.1\n");
    assert_eq!(
        csv(route.as_ref(), Some(&frame)),
        b"row,col,time,x,y\n0,0,5,0.025,-0.925\n0,1,5.1,0.075,-0.925\n"
    );
    assert_eq!(csv(None, None), b"row,col,time\n");
}
