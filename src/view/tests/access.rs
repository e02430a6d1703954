//! A proof that has been revoked lets nobody in.

use super::*;

/// Each seat's code and devices.
pub(super) struct Keys(Vec<Seat>);

impl Keys {
    pub fn of(room: &Room) -> Self {
        Self(room.seats().cloned().collect())
    }

    /// `self` is from just before the command.
    pub fn check_revocations(&self, class: &mut Class, command: &Command) {
        for before in &self.0 {
            let now = class.room[before.id].clone();
            let signed_out =
                before.devices.iter().filter(|(device, _)| !now.devices.contains_key(device));
            for (&token, _) in signed_out.filter(|(_, proof)| proof.shows_seat_code()) {
                let with_old_code =
                    Command::Recover { name: now.name.clone(), code: before.code.clone(), token };
                let opened = class.decide(with_old_code).ok().and_then(|change| change.seat);
                assert_ne!(
                    opened,
                    Some(now.id),
                    "a signed-out device got back in after {command:?}"
                );
            }
            if let Command::SignOutCard { pupil, device: None } = *command
                && class.room.pupil_in(&now) == Some(pupil)
            {
                let by_card = |proof: &Proof| matches!(proof, Proof::Card | Proof::SeatCode);
                assert!(!now.devices.values().any(by_card), "a replaced card has a device");
            }
            let is_borrowed = now.devices.values().any(|&proof| proof == Proof::Borrowed);
            assert!(
                !is_borrowed || class.room.partner(now.id).is_some(),
                "a borrowed seat was kept"
            );
        }
    }
}
