# What the annotations cannot say. The build merges the two into the served document.
openapi: 3.1.0
components:
  schemas:
    Problem:
      properties:
        code:
          type: string
          description: It never changes for a kind of error. Later releases may add others.
          enum: [
            already-shot, already-started, board-not-found, too-many-boards, game-not-found, game-over, impossible-history,
            invalid-length, invalid-rules, invalid-size, no-opponent, not-finished, not-playing, not-your-turn,
            off-board, overlap, seat-taken, ships-touch, too-dense, too-many-placements, wrong-fleet, wrong-invite]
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
