# What the annotations cannot say. The build merges the two into the served document.
openapi: 3.1.0
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A repeat with the same key gets the first answer, and has no second effect.
      schema: {type: string, maxLength: 255}
  responses:
    Problem:
      description: An error, as in RFC 9457. A 4xx has changed nothing.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Problem:
      type: object
      required: [status, title, code, detail]
      examples:
        - {status: 400, title: Bad Request, code: invalid-json, detail: 'The body must be a JSON object, between { and }.'}
      properties:
        status: {type: integer}
        title: {type: string}
        detail: {type: string}
        code:
          type: string
          description: It never changes for a kind of error. Later releases may add others.
          enum: [
            already-shot, already-started, board-not-found, busy, database-unavailable, game-not-found, game-over,
            idempotency-key-reused, impossible-history, internal-error, invalid-field, invalid-idempotency-key,
            invalid-json, invalid-length, invalid-parameter, invalid-rules, invalid-size, malformed-request,
            method-not-allowed, missing-field, missing-token, no-opponent, not-acceptable, not-finished, not-found,
            not-playing, not-your-turn, off-board, overlap, rate-limited, seat-taken, ships-touch, too-dense,
            too-large, too-many-placements, unknown-field, unsupported-media-type, wrong-fleet, wrong-invite,
            wrong-token]
    NewBoard:
      examples: [{"size": 5}]
    Ship:
      required: ["x", "y", "length", "orientation"]
      examples: [{"x": 0, "y": 0, "length": 3, "orientation": "horizontal"}]
    Cell:
      required: ["x", "y"]
      examples: [{"x": 1, "y": 0}]
    NewGame:
      required: ["opponent"]
      examples: [{"opponent": "computer", "level": "hard", "rules": {"preset": "classic"}}]
    NewFleet:
      examples: [{"random": true}]
    Invitation:
      required: ["invite"]
      examples: [{"invite": "the invite that came with the game"}]
    Report:
      required: ["x", "y", "result"]
      examples: [{"x": 4, "y": 4, "result": "hit"}]
    AdviceQuery:
      required: ["shots"]
      examples: [{"shots": [{"x": 4, "y": 4, "result": "hit"}]}]
