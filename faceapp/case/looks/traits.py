"""The attributes by kind, and how far each can be trusted."""

from faceapp.vision.attributes.model import attribute_model

GROUPS = {
    "Sex and age": "Male Youth Middle_Aged Senior",
    "Hair": (
        "Black_Hair Brown_Hair Blond_Hair Gray_Hair Bald Receding_Hairline Bangs Straight_Hair Wavy_Hair Curly_Hair"
    ),
    "Facial hair": "No_Beard Mustache Goatee 5_o_Clock_Shadow Sideburns",
    "Eyewear": "Eyeglasses Sunglasses No_Eyewear",
    "Face": (
        "Oval_Face Round_Face Square_Face Round_Jaw Chubby Double_Chin High_Cheekbones Big_Nose Pointy_Nose Big_Lips "
        "Strong_Nose-Mouth_Lines Narrow_Eyes Brown_Eyes Bags_Under_Eyes Bushy_Eyebrows Arched_Eyebrows"
    ),
    "Worn": "Wearing_Hat Wearing_Necktie Wearing_Earrings Wearing_Necklace Wearing_Lipstick Heavy_Makeup",
    "Expression": "Smiling Frowning Eyes_Open Mouth_Closed Mouth_Slightly_Open Mouth_Wide_Open Teeth_Not_Visible",
    "In the picture": (
        "Pale_Skin Shiny_Skin Rosy_Cheeks Flushed_Face Fully_Visible_Forehead Partially_Visible_Forehead "
        "Obstructed_Forehead Outdoor Flash Harsh_Lighting Soft_Lighting Blurry Color_Photo Posed_Photo"
    ),
}
_LASTING = ("Sex and age", "Hair", "Face")
"""A beard or glasses can be gone in the next picture, and an average would hide the one picture that has them."""
_OF_PEOPLE = (*_LASTING, "Facial hair", "Eyewear")
_GOOD = (0.93, 0.9)
_FAIR = (0.89, 0.8)
"""The least AUC and precision."""


def columns_of(*groups: str) -> list[int]:
    """Only those that a description can have."""
    model = attribute_model()
    every = (model.names.index(name) for group in groups for name in GROUPS[group].split())
    return [column for column in every if column in model.describable]


def lasting() -> list[int]:
    return columns_of(*_LASTING)


def for_captions() -> list[int]:
    """What is well estimated, and tells of people rather than of their pictures."""
    found = [column for column in columns_of(*_OF_PEOPLE) if grade(column) == 3 or column in columns_of("Sex and age")]
    return [column for column in found if attribute_model().names[column] != "No_Eyewear"]  # It repeats glasses.


def grade(column: int) -> int:
    """From 1, often wrong, to 3, mostly right."""
    model = attribute_model()
    return 1 + sum(model.auc[column] >= auc and model.precision[column].min() >= least for auc, least in (_GOOD, _FAIR))


def reliability(column: int) -> str:
    verdict = ("Often wrong", "Fairly reliable", "Mostly right")[grade(column) - 1]
    right = round(20 * attribute_model().precision[column, 1])
    return f"{verdict}. On press photos, another program agreed with {right} of the first 20."
