//! The command on a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::run::{BINARY, root};

/// How long the command may be silent before a test gives up.
const PATIENCE: Duration = Duration::from_secs(20);

// What keys send.
const HOME: &str = "\x1b[H";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const CONTROL_C: &str = "\x03";

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_modes: String,
}

impl Terminal {
    /// Runs a line of the shell, in which `$0` is the command.
    fn start(line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line, BINARY]);
        command.cwd(root());
        command.env("TERM", "xterm");
        command.env_remove("NO_COLOR");
        let child = pair.slave.spawn_command(command).unwrap();
        let output = read_in_background(pair.master.try_clone_reader().unwrap());
        let keys = pair.master.take_writer().unwrap();
        Self {
            child,
            master: pair.master,
            keys,
            output,
            parser: vt100::Parser::default(),
            first_modes,
        }
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        while !self.parser.screen().contents().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no `{text}` on\n{}", self.parser.screen().contents()),
            }
        }
    }

    fn has_colour(&self) -> bool {
        let screen = self.parser.screen();
        let (rows, cols) = screen.size();
        for row in 0..rows {
            for col in 0..cols {
                if screen.cell(row, col).unwrap().fgcolor() != vt100::Color::Default {
                    return true;
                }
            }
        }
        false
    }

    fn signal(&self, signal: Signal) {
        let id = self.child.process_id().unwrap();
        let process = Pid::from_raw(id as i32).unwrap();
        kill_process(process, signal).unwrap();
    }

    /// Waits for the end, checks that the terminal is as it was, and tells whether it was exit 0.
    fn finish(mut self) -> bool {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        assert!(!self.parser.screen().alternate_screen());
        assert!(!self.parser.screen().hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_modes);
        self.child.wait().unwrap().success()
    }
}

/// A read from a terminal has no time limit, but a wait on a channel has.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            let _ = sender.send(buffer[..count].to_vec());
        }
    });
    receiver
}

#[test]
fn a_pasted_input_is_answered_without_an_end_of_file() {
    let mut terminal = Terminal::start("exec \"$0\" solve");
    terminal.wait_for("Waiting for input");
    terminal.press("예제 입력 1\n2 3\nS*D\n...\n");
    terminal.wait_for("KAKTUS");
    assert!(terminal.finish());
}

#[test]
fn keys_pause_step_and_quit() {
    let mut terminal = Terminal::start("exec \"$0\" solve --show < examples/flood.txt");
    terminal.wait_for("space pause");
    assert!(terminal.parser.screen().alternate_screen());
    assert!(terminal.has_colour());
    terminal.press(" ");
    terminal.wait_for("space play");
    let unbound = "x";
    terminal.press(&[HOME, RIGHT, RIGHT, RIGHT, RIGHT, LEFT, unbound].concat());
    terminal.wait_for("S o o @");
    terminal.wait_for("tick 3 of 14   space play");
    terminal.press("q");
    assert!(terminal.finish());
}

#[test]
fn it_plays_to_the_end_without_colour() {
    let mut terminal = Terminal::start("echo S.G | NO_COLOR=1 \"$0\" route --show");
    terminal.wait_for("tick 2 of 2   space play");
    assert!(terminal.parser.screen().contents().contains("S o @"));
    assert!(!terminal.has_colour());
    terminal.press(CONTROL_C);
    assert!(terminal.finish());
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = Terminal::start("exec \"$0\" rescue examples/prison.txt --show");
        terminal.wait_for("q quit");
        terminal.signal(signal);
        assert!(!terminal.finish());
    }
}

#[test]
fn a_route_by_cost_plays_by_time() {
    let rules = "--minimize cost --cell-size 3 --start-time 10";
    let mut terminal = Terminal::start(&format!("echo S.G | \"$0\" route {rules} --show"));
    terminal.wait_for("The runner sets out at 10.");
    terminal.press(&[HOME, RIGHT, RIGHT].concat());
    terminal.wait_for("time 12 of 16   space play");
    terminal.wait_for("@ . G");
    terminal.press(RIGHT);
    terminal.wait_for("S @ G");
    terminal.press("q");
    assert!(terminal.finish());
}
