# What the annotations cannot say. The build merges the two into the served document.
openapi: 3.1.0
components:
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
            ambiguous-move, busy, empty-file, empty-square, extra-king, illegal-move, internal-error, invalid-fen,
            invalid-field, invalid-json, invalid-move, invalid-parameter, invalid-square, malformed-request,
            method-not-allowed, missing-field, missing-king, missing-parameter, not-a-king, not-acceptable,
            not-found, not-text, opposite-check, over-budget, pawn-on-back-rank, square-taken, too-large,
            unknown-field, unknown-language, unknown-piece, unsupported-media-type, wrong-language]
    CheckQuery:
      examples: [{"king": "r", "pieces": {"R": ["e1"], "A": ["c3"], "r": ["h8"]}}]
    GivesCheckQuery:
      examples: [{"piece": "A", "pieces": {"R": ["e1"], "A": ["c3"], "r": ["h8"]}}]
    MovesQuery:
      examples: [{"pieces": {"R": ["e1"], "A": ["c3"], "r": ["h8"]}}]
    CheckAnswer:
      examples: [{"square": "c3", "checkers": ["c3"]}]
