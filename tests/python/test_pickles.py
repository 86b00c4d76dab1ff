"""Pickles that an earlier release wrote still load."""

import pickle

import numpy as np

import craton


def test_a_survey_loads_under_the_class_name_of_the_first_release():
    survey = craton.survey(1, (0, 0, 16, 16))
    data = pickle.dumps(survey, protocol=2)  # which spells each name as a line of text
    released = data.replace(b"craton._world.spec\nWorldSpec\n", b"craton._recipe\nRecipe\n")
    assert released != data
    loaded = pickle.loads(released)
    assert loaded._recipe == survey._recipe
    assert np.array_equal(loaded.heights, survey.heights)
