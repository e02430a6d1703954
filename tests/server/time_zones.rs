//! Dates belong to the teacher's time zone, whichever one the server runs in.

use jiff::{Timestamp, tz::TimeZone};

use crate::{
    classes::Term,
    homework::{cards, sign_in, term_with_homework},
    server::Browser,
};

async fn move_to(term: &Term, zone: &str) -> u16 {
    term.teacher.submit(term.server(), "/teacher/time-zone", &[("zone", zone)]).await.status
}

#[tokio::test]
async fn a_due_date_ends_in_the_teachers_zone_and_keeps_its_instant_when_they_move() {
    let term = term_with_homework().await;
    assert_eq!(move_to(&term, "Mars/Olympus").await, 422);
    move_to(&term, "America/Los_Angeles").await;
    let due = [("do", "due"), ("room", &term.room.code), ("due", "2099-03-13")];
    term.change(&due).await.says("Fri 13 Mar, 23:59");
    let (phone, card) = (Browser::new(), cards(&term).await.remove(0));
    let seat = sign_in(&term, &phone, &card).await.says("Fri 13 Mar, 23:59").path.clone();

    assert_eq!(move_to(&term, "Asia/Calcutta").await, 205);
    let later = "Sat 14 Mar, 12:29";
    term.teacher
        .open(term.server(), &format!("/teacher/rooms/{}", term.room.code))
        .await
        .says(later);
    phone.open(term.server(), &seat).await.says(later);
    phone.open(term.server(), "/card").await.says(later);
}

#[tokio::test]
async fn the_teachers_today_is_never_in_the_past() {
    let term = Term::of("Amara").await;
    // At any hour, the server's date differs from that of one of these.
    for zone in ["Pacific/Pago_Pago", "Pacific/Kiritimati"] {
        move_to(&term, zone).await;
        let today = Timestamp::now().to_zoned_datetime(TimeZone::get(zone).unwrap()).date();
        for (day, status) in [(today, 200), (today.yesterday().unwrap(), 422)] {
            let fields = [("invent", "on"), ("due", &day.to_string())];
            let path = format!("{}/homework", term.path);
            term.teacher.submit(term.server(), &path, &fields).await.expect(status);
        }
    }
}
