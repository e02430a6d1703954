//! Keeps templates, messages and folders readable, and keeps grammar and raw HTML out of templates.

use std::collections::BTreeMap;

use crate::sources::{File, files};

const WIDEST_LINE: usize = 120;
const FULLEST_FOLDER: usize = 16;
/// `safe` would let a name become markup. The others do what only a translator can get right.
const BANNED_FILTERS: [&str; 8] =
    ["safe", "pluralize", "lower", "lowercase", "upper", "uppercase", "capitalize", "title"];

fn long_lines(files: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    for file in files {
        for (number, line) in (1..).zip(file.text.lines()) {
            if line.chars().count() > WIDEST_LINE {
                faults.push(format!("{}:{number}", file.name));
            }
        }
    }
    faults
}

fn crowded_folders(files: &[File]) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for file in files {
        let (folder, _) = file.name.rsplit_once('/').unwrap();
        *counts.entry(folder).or_default() += 1;
    }
    counts.retain(|_, count| *count > FULLEST_FOLDER);
    counts.iter().map(|(folder, count)| format!("{folder} has {count} files")).collect()
}

/// What is inside each `{{ }}` and `{% %}` of a template.
fn tags(template: &str) -> impl Iterator<Item = &str> {
    let between = move |(open, close)| {
        template.split(open).skip(1).filter_map(move |rest: &str| Some(rest.split_once(close)?.0))
    };
    let tags = [("{{", "}}"), ("{%", "%}")].into_iter().flat_map(between);
    tags.map(|tag| tag.trim_matches(['-', '+', '~']).trim())
}

/// An included file sees its caller's variables, and nothing says which it needs. So it may have
/// no tag at all. A part that needs a value is a macro or a template of its own.
fn includes_with_variables(templates: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    for template in templates {
        for quoted in tags(&template.text).filter_map(|tag| tag.strip_prefix("include ")) {
            let name = format!("templates/{}", quoted.trim_matches('"'));
            let included = templates.iter().find(|other| other.name == name);
            let included = included.unwrap_or_else(|| panic!("{name} was not found"));
            if tags(&included.text).next().is_some() {
                faults.push(format!("{} includes {name}", template.name));
            }
        }
    }
    faults
}

fn banned_filters(templates: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    for template in templates {
        for tag in tags(&template.text) {
            let piped = tag.replace("||", " or ").replace("filter ", "|");
            for after_pipe in piped.split('|').skip(1) {
                let mut words = after_pipe.trim().split(|c: char| !c.is_alphanumeric() && c != '_');
                if let Some(filter) = words.next().filter(|word| BANNED_FILTERS.contains(word)) {
                    faults.push(format!("{} uses {filter}", template.name));
                }
            }
        }
    }
    faults
}

/// The server fills in this exact text, and by it knows a form that is sent twice.
fn posts_without_once(templates: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    for template in templates {
        for from_form in template.text.split("<form").skip(1) {
            let (form, _) = from_form.split_once("</form>").unwrap();
            let has_once = form.contains(r#"<input type="hidden" name="once">"#);
            if form.contains(r#"method="post""#) && !has_once {
                faults.push(template.name.clone());
            }
        }
    }
    faults
}

/// What iOS 12 or Chrome 70 would ignore. A grid can still have `grid-gap`.
const TOO_NEW: &str = "gap: row-gap: column-gap: inset: aspect-ratio: place-items: overflow-wrap:anywhere \
    clamp( min( max( :has( :is( :where( conic-gradient( margin-inline margin-block padding-inline \
    padding-block";

/// Students' pages have the styles that lie directly in the folder, but for the teacher's own.
fn too_new_for_old_phones(styles: &[File]) -> Vec<String> {
    let is_for_students = |file: &&File| {
        let name = file.name.trim_start_matches("static/css/");
        !name.contains('/')
            && !["teacher.css", "classes.css", "course.css", "review.css", "print.css"]
                .contains(&name)
    };
    let mut faults = Vec::new();
    for file in styles.iter().filter(is_for_students) {
        let text = file.text.replace(": ", ":");
        for feature in TOO_NEW.split_whitespace() {
            let ends_a_longer_word = |at: usize| {
                let is_in_word = |c: char| c.is_alphabetic() || c == '-';
                !feature.starts_with(':') && text[..at].ends_with(is_in_word)
            };
            if text.match_indices(feature).any(|(at, _)| !ends_a_longer_word(at)) {
                faults.push(format!("{} uses {feature}", file.name));
            }
        }
    }
    faults
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_line_of_a_template_or_a_message_is_too_long() {
    assert_none(&long_lines(&files("templates")));
    assert_none(&long_lines(&files("locales")));
}

#[test]
fn no_folder_is_crowded() {
    assert_none(&crowded_folders(&files("src")));
    assert_none(&crowded_folders(&files("templates")));
}

#[test]
fn an_included_template_uses_no_variables() {
    assert_none(&includes_with_variables(&files("templates")));
}

#[test]
fn no_template_does_grammar_or_skips_escaping() {
    assert_none(&banned_filters(&files("templates")));
}

#[test]
fn every_name_is_marked_so_that_a_browser_does_not_translate_it() {
    let templates = files("templates").into_iter();
    let unmarked = templates.filter(|template| template.text.contains("<bdi>"));
    assert_none(&unmarked.map(|template| template.name).collect::<Vec<_>>());
}

#[test]
fn every_form_that_posts_is_safe_to_send_twice() {
    assert_none(&posts_without_once(&files("templates")));
}

#[test]
fn students_styles_work_on_old_phones() {
    assert_none(&too_new_for_old_phones(&files("static/css")));

    let faults = |text: &str| {
        too_new_for_old_phones(&[File { name: "static/css/a.css".into(), text: text.into() }]).len()
    };
    assert_eq!(faults("a:has(b) { gap: 1em; width: min(1em, 2px) }"), 3);
    assert_eq!(faults(".gap { grid-gap: 1em; grid-template-columns: minmax(0, 1fr) }"), 0);
}

#[test]
fn each_fault_is_caught() {
    let template =
        |name: &str, text: &str| File { name: format!("templates/{name}"), text: text.to_owned() };

    let lines = format!("{}\n{}", "é".repeat(WIDEST_LINE), "e".repeat(WIDEST_LINE + 1));
    assert_eq!(long_lines(&[template("a", &lines)]), ["templates/a:2"]);

    let crowd: Vec<File> = (0..=FULLEST_FOLDER).map(|n| template(&n.to_string(), "")).collect();
    assert_eq!(crowded_folders(&crowd).len(), 1);
    assert_none(&crowded_folders(&crowd[1..]));

    let forms = template("a", r#"<form method="post"></form> <form method="get"></form>"#);
    assert_eq!(posts_without_once(&[forms]), ["templates/a"]);

    let includes = [
        template("page", r#"{% include "logo" %} {%- include "badge" -%}"#),
        template("logo", "{# A coin #}<svg></svg>"),
        template("badge", "{{ team.name }}"),
    ];
    assert_eq!(includes_with_variables(&includes), ["templates/page includes templates/badge"]);

    for text in ["{{ name|safe }}", "{{ n | pluralize }}", "{% filter lower %}", "{{ a|upper|e }}"]
    {
        assert_eq!(banned_filters(&[template("a", text)]).len(), 1, "{text}");
    }
    assert_none(&banned_filters(&[template("a", "{% if won || safe %}a|lower{% endif %}")]));
}
