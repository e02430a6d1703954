use super::*;

const AWKWARD: &str = "<a>O'Neil &amp; \"Co\"</a>";

#[test]
fn a_name_is_escaped_and_isolated_in_a_page_and_comes_back_whole_as_plain_text() {
    let list = Language::english().all_of([AWKWARD, "ليلى"]);
    assert_eq!(
        list.to_string(),
        "<bdi translate=\"no\">&lt;a&gt;O&#39;Neil &amp;amp; &quot;Co&quot;&lt;/a&gt;</bdi> and <bdi translate=\"no\">ليلى</bdi>"
    );
    assert_eq!(list.plain(), format!("{AWKWARD} and ليلى"));
}

#[test]
fn only_the_messages_own_link_gets_the_address() {
    let sentence = Text::from_html(format!("{} <a>here</a>", Text::typed("<a>")));
    assert_eq!(
        sentence.linking("/?a=1&b=\"").to_string(),
        "<bdi translate=\"no\">&lt;a&gt;</bdi> <a href=\"/?a=1&amp;b=&quot;\">here</a>"
    );
}

#[test]
fn lists_of_any_length_read_as_english() {
    let list = |last: u8| Language::english().one_of(1..=last).plain();
    assert_eq!([0, 1, 2, 3].map(list), ["", "1", "1 or 2", "1, 2 or 3"]);
}

#[test]
fn spanish_lists_change_their_last_word_before_the_same_sound() {
    let spanish = Language::negotiate("es");
    let and = |last| spanish.all_of(["Ana", last]).plain();
    assert_eq!(
        ["Luis", "Íñigo", "Hilda", "Hienas"].map(and),
        ["Ana y Luis", "Ana e Íñigo", "Ana e Hilda", "Ana y Hienas"]
    );
    let or = |last: u8| spanish.one_of([1, last]).plain();
    assert_eq!([3, 8, 11, 110].map(or), ["1 o 3", "1 u 8", "1 u 11", "1 o 110"]);
}

#[test]
fn a_missing_or_broken_translation_falls_back_to_english() {
    let french = Language::new("fr", &["list-and = { $earlier } et { $last }\nlist-or = { $ou }"]);
    assert_eq!(french.all_of([1, 2, 3]).plain(), "1, 2 et 3");
    assert_eq!(french.one_of([1, 2]).plain(), "1 or 2");
}

#[test]
fn the_pseudo_language_is_given_only_to_those_who_ask_for_it_first() {
    let chosen = |accepted| Language::negotiate(accepted).tag();
    assert_eq!(["", "en-GB,en;q=0.9", "tlh", "*", ";;"].map(chosen), ["en"; 5]);
    assert_eq!(chosen("en-XA,en;q=0.9"), "en-XA");
}

#[test]
fn the_pseudo_language_disguises_words_but_not_names_or_markup() {
    let list = Language::negotiate("en-XA").all_of(["Ann", "Ben"]);
    assert_eq!(
        list.to_string(),
        "<bdi translate=\"no\">Ann</bdi> ⓐⓝⓓ <bdi translate=\"no\">Ben</bdi>"
    );
    assert_eq!(pseudo::disguise("<b>Go</b> &lt; x"), "<b>Ⓖⓞ</b> &lt; ⓧ");
}

#[test]
fn a_language_of_quality_zero_is_not_wanted() {
    for (accepted, tag) in [("de;q=0", "en"), ("de;q=0.0, fr;q=0.2", "fr"), ("de;q=0.1", "de")] {
        assert_eq!(Language::negotiate(accepted).tag(), tag, "{accepted}");
    }
}
