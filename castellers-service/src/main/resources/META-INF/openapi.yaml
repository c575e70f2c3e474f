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
            absent-and-present, bad-character, busy, colla-not-found, database-unavailable, idempotency-key-reused,
            internal-error, invalid-field, invalid-form, invalid-height, invalid-idempotency-key, invalid-json,
            invalid-parameter, invalid-pin, invalid-position, invalid-synonyms, invalid-template, malformed-request,
            method-not-allowed, missing-field, missing-token, name-taken, name-too-long, no-name, not-acceptable,
            not-found, person-not-found, personal-data, position-not-found, rate-limited, read-only-token, template-not-found,
            too-large, too-many-people, too-many-positions, too-many-templates, unknown-castell, unknown-field,
            unknown-name, unsupported-media-type, upload-not-found, version-not-found, wrong-token]
    NewColla:
      required: ["name"]
      examples: [{"name": "Castellers de la Plaça"}]
    NewPerson:
      required: ["name", "positions"]
      examples: [{"name": "Ona", "positions": ["dosos"], "height": 121}]
    Erasure:
      required: ["name"]
      examples: [{"name": "Ona"}]
    LineupQuery:
      required: ["castell"]
      examples: [{"castell": "3d7", "absent": ["Ona"], "nucleus": true}]
    RepertoireQuery:
      examples: [{"absent": ["Ona"]}]
    Slot:
      required: ["position", "floor", "column"]
      examples: [{"position": "segons", "floor": 2, "column": 1, "name": "Ona"}]
    NewTemplate:
      required: ["trunk"]
      examples: [{"trunk": [{"position": "baixos", "floor": 1, "count": 1}, {"position": "enxaneta", "floor": 2, "count": 1}]}]
    OwnWords:
      required: ["synonyms"]
      examples: [{"synonyms": {"contraforts": ["darrere"]}}]
