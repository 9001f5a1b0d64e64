"""A face's quality in words."""

from faceapp.records.quality import CLEAR, POOR, EarlierQuality, Exposure, Fault, Pose, Quality

FAULT_WORDS = {
    Fault.NONE: "none",
    Fault.BLURRED: "small or blurred",
    Fault.GRAINY: "grainy",
    Fault.MOUTH_COVERED: "mouth covered",
    Fault.EYES_COVERED: "eyes covered",
    Fault.PARTLY_COVERED: "partly covered",
    Fault.UNUSUAL: "unusual",
}
_FAULT_WARNINGS = {
    Fault.BLURRED: "is blurred",
    Fault.GRAINY: "is grainy",
    Fault.MOUTH_COVERED: "has its mouth covered",
    Fault.EYES_COVERED: "has its eyes covered",
    Fault.PARTLY_COVERED: "is partly covered",
    Fault.UNUSUAL: "is unlike a clear photo from the front",
}
_POSES = {Pose.FRONTAL: "frontal", Pose.TURNED: "turned", Pose.PROFILE: "profile"}
_EXPOSURES = {Exposure.DARK: "dark", Exposure.GOOD: "good", Exposure.BURNT_OUT: "burnt out"}
_HEAVY_BLUR = 0.32
_SOME_BLUR = 0.42


def quality_in_words(quality: float, fault: int = Fault.NONE) -> str:
    grade = "clear" if quality >= CLEAR else "poor" if quality >= POOR else "very poor"
    return f"{100 * quality:.0f} of 100, {FAULT_WORDS[Fault(fault)] if fault else grade}"


def readings_of(quality: Quality | EarlierQuality) -> dict[str, str]:
    """Four readings of a probe, by their headings."""
    size = {"Between the eyes": f"{quality.eye_distance:.0f} px"}
    if isinstance(quality, Quality):
        first = {"Quality": quality_in_words(quality.overall, quality.fault), **size}
    else:
        blur = "heavy" if quality.sharpness < _HEAVY_BLUR else "some" if quality.sharpness < _SOME_BLUR else "little"
        first = {**size, "Blur": blur}
    exposure = Exposure.of(quality.brightness, quality.clipped)
    return {**first, "Pose": _POSES[Pose.at(quality.turn)], "Exposure": _EXPOSURES[exposure]}


def warnings_about(quality: Quality | EarlierQuality) -> list[str]:
    is_profile = Pose.at(quality.turn) is Pose.PROFILE
    exposure = Exposure.of(quality.brightness, quality.clipped)
    if isinstance(quality, Quality):
        damage = {_FAULT_WARNINGS[Fault(quality.fault)]: not is_profile} if quality.fault else {}
    else:
        damage = {
            "is heavily blurred": quality.sharpness < _HEAVY_BLUR,
            "is pixelated, covered or without shading": quality.flat,
        }
    faults = {
        "has no eyes or mouth that could be found": not quality.confidence,
        "is very small": quality.eye_distance < 20 and not is_profile,
        **damage,
        "is turned far aside": is_profile,
        f"is {_EXPOSURES[exposure]}": exposure is not Exposure.GOOD,
    }
    found = [fault for fault, present in faults.items() if present]
    warnings = [f"The probe's face {' and '.join(found)}, so the person may be missed."] if found else []
    return warnings + (_earlier_rules(quality) if isinstance(quality, EarlierQuality) else [])


def _earlier_rules(quality: EarlierQuality) -> list[str]:
    if quality.too_poor:
        return ["The probe is too poor for any candidate to count as strong."]
    return [] if quality.clear else ["The probe is not clear, so only clear candidates can be strong."]
