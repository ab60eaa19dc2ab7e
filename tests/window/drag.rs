//! Drops files on a window as a file manager does, through the XDND protocol.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::desktop::eventually;

pub fn drop_files(display: &str, target: u32, paths: &[&Path]) {
    let (x, screen) = x11rb::connect(Some(display)).unwrap();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root, uri_list) =
        (x.generate_id().unwrap(), x.setup().roots[screen].root, atom("text/uri-list"));
    x.create_window(
        0,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &CreateWindowAux::new(),
    )
    .unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    for (message, data) in [
        ("XdndEnter", [source, 5 << 24, uri_list, 0, 0]),
        ("XdndPosition", [source, 0, 0, 0, atom("XdndActionCopy")]),
        ("XdndDrop", [source, 0, 0, 0, 0]),
    ] {
        x.send_event(
            false,
            target,
            EventMask::NO_EVENT,
            ClientMessageEvent::new(32, target, atom(message), data),
        )
        .unwrap();
    }
    x.flush().unwrap();

    let request = eventually("a request for the path", || match x.poll_for_event().unwrap()? {
        Event::SelectionRequest(request) => Some(request),
        _ => None,
    });
    let escape = |&byte: &u8| if byte == b'/' { "/".to_owned() } else { format!("%{byte:02X}") };
    let uri = |path: &&Path| {
        format!("file://{}\r\n", String::from_iter(path.as_os_str().as_bytes().iter().map(escape)))
    };
    x.change_property8(
        PropMode::REPLACE,
        request.requestor,
        request.property,
        uri_list,
        String::from_iter(paths.iter().map(uri)).as_bytes(),
    )
    .unwrap();
    let reply = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: request.requestor,
        selection: request.selection,
        target: uri_list,
        property: request.property,
    };
    x.send_event(false, request.requestor, EventMask::NO_EVENT, reply).unwrap();
    x.flush().unwrap();
    let finished = atom("XdndFinished");
    eventually("the end of the drop", || {
        matches!(x.poll_for_event().unwrap()?, Event::ClientMessage(message) if message.type_ == finished).then_some(())
    });
}
