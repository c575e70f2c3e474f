# What the annotations cannot say. The build merges the two into the served document.
openapi: 3.1.0
components:
  schemas:
    NewContest:
      examples: [{"name": "Class 2B", "fleets": 200, "minutes": 10}]
    NewEntry:
      examples: [{"code": "K7QM2XWD", "name": "Ada"}]
    ContestCode:
      examples: [{"code": "K7QM2XWD"}]
    Volley:
      examples: [{"shots": [{"board": 1, "x": 4, "y": 4}, {"board": 2, "x": 0, "y": 7}]}]
    NewBoard:
      examples: [{"size": 5}]
    Ship:
      examples: [{"x": 0, "y": 0, "length": 3, "orientation": "horizontal"}]
    Cell:
      examples: [{"x": 1, "y": 0}]
    NewGame:
      examples: [{"opponent": "computer", "level": "hard", "rules": {"preset": "classic"}}]
    NewFleet:
      examples: [{"random": true}]
    Invitation:
      examples: [{"invite": "the invite that came with the game"}]
    Report:
      examples: [{"x": 4, "y": 4, "result": "hit"}]
    AdviceQuery:
      examples: [{"shots": [{"x": 4, "y": 4, "result": "hit"}]}]
