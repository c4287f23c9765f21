use crate::colours;

/// The style sheet that defines the viewer's colours, for `:root` and `:root.dark`.
pub fn colour_variables() -> String {
    let mut light = String::new();
    let mut dark = String::new();
    for colour in colours::for_page() {
        light += &format!("--{}:{};", colour.name, colours::to_hex(colour.light));
        dark += &format!("--{}:{};", colour.name, colours::to_hex(colour.dark));
    }
    format!(":root{{{light}}}\n:root.dark{{{dark}}}\n")
}
