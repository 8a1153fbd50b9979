//! A checkpoint, and the same text as the proof in one, since chance would never pass the checksum.
//! A proof that is resumed can be worked on.

#![no_main]

use keypeg_fuzz::check_message;
use keypeg_rules::Rules;
use keypeg_solver::Solver;

const CRC32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let solver = Solver::new(&Rules::builder().pegs(3).colors(3).build().unwrap());
    solver.resume(text).err().iter().for_each(check_message);
    let crc = CRC32.checksum(text.trim().as_bytes());
    let sealed = format!(r#"{{"checkpoint":1,"crc32":{crc},"proof":{text}}}"#);
    let Ok(mut plan) = solver.resume(&sealed).inspect_err(check_message) else { return };
    let worker = solver.worker().unwrap();
    for _ in 0..20 {
        let Some(task) = plan.task() else { break };
        worker
            .run(&task)
            .and_then(|outcome| plan.take(&outcome))
            .err()
            .iter()
            .for_each(check_message);
    }
    // The least total is 73, whatever the bounds have been forged to say.
    assert!(plan.tree().is_none_or(|tree| tree.total() >= 73));
});
