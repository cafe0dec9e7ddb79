//! The exported functions, and what a `no_std` module has to supply for itself.

use alloc::vec;
use alloc::vec::Vec;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// The request, and then the answer to it.
static mut BUFFER: Vec<u8> = Vec::new();

fn replace_buffer(bytes: Vec<u8>) -> Vec<u8> {
    // SAFETY: the module has one thread, and no reference to the buffer is ever made.
    unsafe { (&raw mut BUFFER).replace(bytes) }
}

/// Keeps the bytes until the next call, and gives their address.
fn share(bytes: Vec<u8>) -> *const u8 {
    let address = bytes.as_ptr();
    replace_buffer(bytes);
    address
}

fn answer(handler: fn(&str) -> Vec<u8>) -> *const u8 {
    let request = replace_buffer(Vec::new());
    // SAFETY: the page writes the request with `TextEncoder`, whose output is always UTF-8.
    let mut json = handler(unsafe { str::from_utf8_unchecked(&request) });
    json.push(0);
    share(json)
}

#[unsafe(no_mangle)]
extern "C" fn request(length: usize) -> *const u8 {
    share(vec![0; length])
}

macro_rules! export {
    ($module:ident: $($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> *const u8 {
            answer(super::$module::$name)
        }
    )*};
}

#[cfg(any(game_module, boards_module, working_module))]
export!(board: board);
#[cfg(any(game_module, boards_module))]
export!(board: conflicts);
#[cfg(boards_module)]
export!(board: miniature);
#[cfg(any(game_module, upper_module))]
export!(play: solve, hint);
#[cfg(reader_module)]
export!(read: read);
#[cfg(reader_module)]
export!(link: link);
#[cfg(any(working_module, upper_module))]
export!(working: solution, walkthrough, instances);
#[cfg(working_module)]
export!(working: analyse, workings, cage, fitting);
#[cfg(working_module)]
export!(draft: rules, draft);
#[cfg(working_module)]
export!(diagnose: diagnose);
#[cfg(upper_module)]
export!(working: grade);
#[cfg(upper_module)]
export!(fresh: fresh, kind);

/// Tells the worker which upper rung is being tried, and how many candidates are left.
#[cfg(upper_module)]
pub fn report_progress(rung: &crate::engine::Rung, position: &crate::engine::Position) {
    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        safe fn progress(rung: usize, candidates: usize);
    }
    if rung.is_upper() {
        progress(rung.index, position.puzzle.digits().iter().map(|digit| position.places(digit).len()).sum());
    }
}
