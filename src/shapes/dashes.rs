//! Cutting a line into dashes.

/// The share of its period that a dash takes, before its square ends are added.
const DASH_SHARE: f32 = 0.36;

/// In the units of the surface that is drawn on, which are finer than a shape's own.
type Place = (f32, f32);

/// The dashes of a level or upright line, about `period` apart. Each end has half a dash, so two
/// lines meet in a whole one, straight on or round a corner.
pub fn dashes(from: Place, to: Place, period: f32) -> impl Iterator<Item = (Place, Place)> {
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    // `f32::round` needs `std`.
    let count = (((across.abs() + down.abs()) / period + 0.5) as u32).max(1);
    let place_after = move |periods: f32| {
        let share = (periods / count as f32).clamp(0.0, 1.0);
        (from.0 + across * share, from.1 + down * share)
    };
    (0..count + 1).map(move |dash| {
        let middle = dash as f32;
        (place_after(middle - DASH_SHARE / 2.0), place_after(middle + DASH_SHARE / 2.0))
    })
}
