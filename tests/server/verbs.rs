//! The values of the field `do`, by which a form names its command.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::json;

use crate::{
    personas::Class,
    server::{Browser, Reply, Server},
    sources::files,
};

/// All that the templates have.
pub fn verbs() -> Vec<String> {
    let mut verbs = BTreeSet::new();
    for template in files("templates") {
        for element in template.text.split('<').filter(|element| element.contains("name=\"do\"")) {
            let (_, from_value) = element.split_once("value=\"").unwrap();
            let (value, _) = from_value.split_once('"').unwrap();
            // One that is worked out as the page is drawn cannot be read here.
            if !value.contains('{') {
                verbs.insert(value.to_owned());
            }
        }
    }
    assert!(verbs.len() >= 20, "the templates' verbs were not found: {verbs:?}");
    verbs.into_iter().collect()
}

/// Whether the page answers this verb otherwise than it answers nonsense.
async fn knows(browser: &Browser, server: &Server, path: &str, verb: &str) -> bool {
    let send = async |verb| {
        // As the pages' script asks, so that a refusal comes as one line.
        let request = browser.request(server, Method::POST, path).header("x-live", "1");
        Reply::of(request.form(&[("do", verb)])).await.text
    };
    let refusal = send("nonsense").await;
    assert!(refusal.contains("nonsense"), "{path} did not get as far as the verb: {refusal}");
    send(verb).await != refusal.replace("nonsense", verb)
}

#[tokio::test]
async fn the_server_knows_every_verb_that_a_template_has() {
    let class = Class::open(json!({}), 0).await;
    let server = &class.server;
    let browser = Browser::teacher(server).await;
    let room = format!("/teacher/rooms/{}", class.code);
    let joined = browser.submit(server, &format!("/j/{}", class.code), &[("name", "Amara")]).await;
    let seat = joined.path;

    assert!(!knows(&browser, server, &room, "propose").await);
    assert!(!knows(&browser, server, &seat, "pause").await);

    let mut for_other_pages = Vec::new();
    for verb in verbs() {
        if !knows(&browser, server, &room, &verb).await
            && !knows(&browser, server, &seat, &verb).await
        {
            for_other_pages.push(verb);
        }
    }
    // These belong to the pages of classes, cards and colleagues, which have tests of their own.
    let expected = "archive close_homework correct delete due enter erase invite make_cards move \
        replace_card reset sign_out unarchive update";
    assert_eq!(for_other_pages.join(" "), expected);
}
