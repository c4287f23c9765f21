//! Just enough of Java's syntax to name the file and the class to start.

/// The name that `javac` demands for the file, and the full name of the class with `main`.
pub fn names(source: &str) -> (String, String) {
    let words = words(source);
    let (mut package, mut file, mut mains) = (String::new(), None, Vec::new());
    // For each open brace, the type that it belongs to, if any.
    let (mut scopes, mut declared, mut is_public): (Vec<Option<&str>>, _, _) =
        (Vec::new(), None, false);
    for (index, &word) in words.iter().enumerate() {
        let next = words.get(index + 1).copied().unwrap_or("");
        let is_name = next.starts_with(is_letter) && words[..index].last() != Some(&".");
        match word {
            "package" if scopes.is_empty() => {
                package = words[index + 1..]
                    .iter()
                    .take_while(|&&word| word != ";")
                    .copied()
                    .collect::<String>()
                    + "."
            }
            "public" if scopes.is_empty() => is_public = true,
            "class" | "interface" | "enum" | "record" if is_name && declared.is_none() => {
                declared = Some(next);
                file = file.or(std::mem::take(&mut is_public).then_some(next));
            }
            "{" => scopes.push(declared.take()),
            "}" => drop(scopes.pop()),
            ";" => declared = None,
            "void" if next == "main" => mains.push(
                scopes
                    .iter()
                    .flatten()
                    .copied()
                    .collect::<Vec<_>>()
                    .join("$"),
            ),
            _ => (),
        }
    }
    let file = file.unwrap_or("Main");
    let main = mains
        .iter()
        .find(|main| *main == file)
        .or(mains.iter().find(|main| !main.is_empty()));
    (file.to_owned(), package + main.map_or(file, String::as_str))
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Names and single signs, without comments and literals.
fn words(mut rest: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = rest.chars().next() {
        let skipped = [
            ("//", "\n"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\""),
            ("\"", "\""),
            ("'", "'"),
        ];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = &rest[open.len()..];
            while !rest.is_empty() && !rest.starts_with(close) {
                let is_escape = rest.starts_with('\\') && !open.starts_with('/');
                rest = &rest[rest
                    .chars()
                    .take(1 + usize::from(is_escape))
                    .map(char::len_utf8)
                    .sum()..];
            }
            rest = rest.get(close.len()..).unwrap_or("");
            continue;
        }
        let length = if is_letter(first) {
            rest.find(|character| !is_letter(character))
                .unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        words.extend(Some(&rest[..length]).filter(|_| !first.is_whitespace()));
        rest = &rest[length..];
    }
    words
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn finds_the_file_and_the_main_class() {
        let cases = [
            (
                "class Main { static void main(String[] a) {} }",
                ("Main", "Main"),
            ),
            (
                "package a.b; class P {} public final class 탈출 { public static void main(String... a) {} }",
                ("탈출", "a.b.탈출"),
            ),
            (
                "/* public class X { */ class A { String s = \"\\\" class B {\"; char c = '{'; }\nclass C { void main() {} } // class D",
                ("Main", "C"),
            ),
            (
                "public class O { Object o = O.class; static class I { public static void main(String[] a) {} } }",
                ("O", "O$I"),
            ),
            ("class \"", ("Main", "Main")),
        ];
        for (source, (file, main)) in cases {
            assert_eq!(names(source), (file.to_owned(), main.to_owned()));
        }
    }
}
