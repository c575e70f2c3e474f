---
openapi: 3.1.0
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: "A repeat with the same key gets the first answer, and has no second\
        \ effect."
      schema:
        type: string
        maxLength: 255
  responses:
    Problem:
      description: "An error, as in RFC 9457. A 4xx has changed nothing."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  schemas:
    Problem:
      type: object
      required:
      - status
      - title
      - code
      - detail
      examples:
      - status: 400
        title: Bad Request
        code: invalid-json
        detail: "The body must be a JSON object, between { and }."
      properties:
        status:
          type: integer
        title:
          type: string
        detail:
          type: string
        code:
          type: string
          enum:
          - absent-and-present
          - bad-character
          - busy
          - colla-not-found
          - database-unavailable
          - idempotency-key-reused
          - internal-error
          - invalid-field
          - invalid-form
          - invalid-height
          - invalid-idempotency-key
          - invalid-json
          - invalid-parameter
          - invalid-pin
          - invalid-position
          - invalid-synonyms
          - invalid-template
          - malformed-request
          - method-not-allowed
          - missing-field
          - missing-token
          - name-taken
          - name-too-long
          - no-name
          - not-acceptable
          - not-found
          - person-not-found
          - personal-data
          - position-not-found
          - rate-limited
          - read-only-token
          - template-not-found
          - too-large
          - too-many-people
          - too-many-positions
          - too-many-templates
          - unknown-castell
          - unknown-field
          - unknown-name
          - unsupported-media-type
          - upload-not-found
          - version-not-found
          - wrong-token
          description: It never changes for a kind of error. Later releases may add
            others.
    NewColla:
      type: object
      required:
      - name
      examples:
      - name: Castellers de la Plaça
      properties:
        name:
          type: string
          examples:
          - Castellers de la Plaça
    NewPerson:
      type: object
      required:
      - name
      - positions
      examples:
      - name: Ona
        positions:
        - dosos
        height: 121
      properties:
        name:
          type: string
          examples:
          - Ona
        positions:
          type: array
          items:
            type: string
        height:
          type: number
          format: double
          examples:
          - 138
          description: "At the shoulder, in cm"
    Erasure:
      type: object
      required:
      - name
      examples:
      - name: Ona
      properties:
        name:
          type: string
          examples:
          - Ona
    LineupQuery:
      type: object
      required:
      - castell
      examples:
      - castell: 3d7
        absent:
        - Ona
        nucleus: true
      properties:
        castell:
          type: string
          examples:
          - 3d7
        absent:
          type: array
          items:
            type: string
        present:
          type: array
          items:
            type: string
        nucleus:
          type: boolean
        pinned:
          type: array
          items:
            $ref: "#/components/schemas/Slot"
        previous:
          type: array
          items:
            $ref: "#/components/schemas/Slot"
    RepertoireQuery:
      type: object
      examples:
      - absent:
        - Ona
      properties:
        absent:
          type: array
          items:
            type: string
        present:
          type: array
          items:
            type: string
        nucleus:
          type: boolean
    Slot:
      type: object
      required:
      - position
      - floor
      - column
      examples:
      - position: segons
        floor: 2
        column: 1
        name: Ona
      properties:
        position:
          type: string
        floor:
          type: integer
          format: int32
        column:
          type: integer
          format: int32
        name:
          type: string
        height:
          type: number
          format: double
        substitutes:
          type: array
          items:
            type: string
    NewTemplate:
      type: object
      required:
      - trunk
      examples:
      - trunk:
        - position: baixos
          floor: 1
          count: 1
        - position: enxaneta
          floor: 2
          count: 1
      properties:
        trunk:
          type: array
          items:
            $ref: "#/components/schemas/Tier"
        nucleus:
          type: array
          items:
            $ref: "#/components/schemas/Crew"
    OwnWords:
      type: object
      required:
      - synonyms
      examples:
      - synonyms:
          contraforts:
          - darrere
      properties:
        synonyms:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: "For each position, the colla's other words for it"
    Castell:
      type: object
      properties:
        castell:
          type: string
        own:
          type: boolean
          description: Whether the colla stored it
        trunk:
          type: array
          items:
            $ref: "#/components/schemas/Tier"
        nucleus:
          type: array
          items:
            $ref: "#/components/schemas/Crew"
    Cause:
      type: string
      enum:
      - upload
      - edit
      - restore
      - erasure
    Change:
      type: object
      properties:
        version:
          type: integer
          format: int32
          examples:
          - 2
        people:
          type: integer
          format: int32
          examples:
          - 80
    Changed:
      type: object
      properties:
        before:
          $ref: "#/components/schemas/Person"
        after:
          $ref: "#/components/schemas/Person"
    Colla:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        name:
          type: string
        version:
          type: integer
          format: int32
        people:
          type: integer
          format: int32
        canChange:
          type: boolean
          description: Whether the token that was sent can make changes
    Column:
      type: object
      properties:
        header:
          type: string
        role:
          $ref: "#/components/schemas/Role"
    CreatedColla:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        name:
          type: string
        token:
          type: string
        readToken:
          type: string
          description: "Reads and plans, but changes nothing"
    Crew:
      type: object
      properties:
        position:
          type: string
        count:
          type: integer
          format: int32
    Difference:
      type: object
      properties:
        added:
          type: array
          items:
            $ref: "#/components/schemas/Person"
        removed:
          type: array
          items:
            $ref: "#/components/schemas/Person"
        changed:
          type: array
          items:
            $ref: "#/components/schemas/Changed"
    Feasibility:
      type: object
      properties:
        castell:
          type: string
        feasible:
          type: boolean
        missing:
          type: integer
          format: int32
        shortages:
          type: array
          items:
            $ref: "#/components/schemas/Shortage"
    FileProblem:
      type: object
      properties:
        line:
          type: integer
          format: int32
          description: From 1; null for the file as a whole
        severity:
          $ref: "#/components/schemas/Severity"
        code:
          type: string
          examples:
          - unknown-position
        message:
          type: string
          description: "In Catalan where Accept-Language starts with ca, or else in\
            \ English"
    Format:
      type: string
      enum:
      - text
      - csv
      - xlsx
      - ods
    HttpProblem:
      type: object
      additionalProperties: true
      description: HTTP Problem Response according to RFC9457 and RFC7807
      properties:
        type:
          type: string
          format: uri
          examples:
          - https://example.com/errors/not-found
          description: A optional URI reference that identifies the problem type
        title:
          type: string
          examples:
          - Not Found
          description: "A optional, short, human-readable summary of the problem type"
        status:
          type: integer
          format: int32
          examples:
          - 404
          description: The HTTP status code for this occurrence of the problem
        detail:
          type: string
          examples:
          - Record not found
          description: A optional human-readable explanation specific to this occurrence
            of the problem
        instance:
          type: string
          format: uri
          examples:
          - https://api.example.com/errors/123
          description: A URI reference that identifies the specific occurrence of
            the problem
    HttpValidationProblem:
      type: object
      additionalProperties: true
      description: HTTP Validation Problem Response according to RFC9457 and RFC7807
      properties:
        type:
          type: string
          format: uri
          examples:
          - https://example.com/errors/not-found
          description: A optional URI reference that identifies the problem type
        title:
          type: string
          examples:
          - Not Found
          description: "A optional, short, human-readable summary of the problem type"
        status:
          type: integer
          format: int32
          examples:
          - 404
          description: The HTTP status code for this occurrence of the problem
        detail:
          type: string
          examples:
          - Record not found
          description: A optional human-readable explanation specific to this occurrence
            of the problem
        instance:
          type: string
          format: uri
          examples:
          - https://api.example.com/errors/123
          description: A URI reference that identifies the specific occurrence of
            the problem
        violations:
          type: array
          items:
            $ref: "#/components/schemas/Violation"
          description: List of validation constraint violations that occurred
    Instant:
      type: string
      format: date-time
      examples:
      - 2022-03-10T16:15:50Z
    Layout:
      type: object
      properties:
        format:
          $ref: "#/components/schemas/Format"
        encoding:
          type: string
        delimiter:
          type: string
        sheets:
          type: array
          items:
            type: string
        sheet:
          type: string
        headerLine:
          type: integer
          format: int32
        columns:
          type: array
          items:
            $ref: "#/components/schemas/Column"
    Level:
      type: object
      properties:
        floor:
          type: integer
          format: int32
        spread:
          type: number
          format: double
        uneven:
          type: boolean
        unmeasured:
          type: integer
          format: int32
    Lineup:
      type: object
      properties:
        castell:
          type: string
        feasible:
          type: boolean
        missing:
          type: integer
          format: int32
        slots:
          type: array
          items:
            $ref: "#/components/schemas/Slot"
        floors:
          type: array
          items:
            $ref: "#/components/schemas/Level"
        shortages:
          type: array
          items:
            $ref: "#/components/schemas/Shortage"
        irreplaceable:
          type: array
          items:
            type: string
        moved:
          type: array
          items:
            type: string
    NewTokens:
      type: object
      properties:
        token:
          type: string
        readToken:
          type: string
    Person:
      type: object
      properties:
        name:
          type: string
        positions:
          type: array
          items:
            type: string
        height:
          type: number
          format: double
    Preview:
      type: object
      properties:
        valid:
          type: boolean
          description: False where an upload would be rejected
        layout:
          $ref: "#/components/schemas/Layout"
        people:
          type: integer
          format: int32
        positions:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        problems:
          type: array
          items:
            $ref: "#/components/schemas/FileProblem"
        changes:
          $ref: "#/components/schemas/Difference"
    Receipt:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        status:
          $ref: "#/components/schemas/Status"
    Repertoire:
      type: object
      properties:
        castells:
          type: array
          items:
            $ref: "#/components/schemas/Feasibility"
    Role:
      type: string
      enum:
      - name
      - nickname
      - surname
      - positions
      - height
      - left
      - tick
      - ignore
    Severity:
      type: string
      enum:
      - error
      - warning
    Shortage:
      type: object
      properties:
        positions:
          type: array
          items:
            type: string
        needed:
          type: integer
          format: int32
        available:
          type: integer
          format: int32
        people:
          type: array
          items:
            type: string
    Status:
      type: string
      enum:
      - queued
      - applied
      - rejected
      - superseded
    Tier:
      type: object
      properties:
        position:
          type: string
        floor:
          type: integer
          format: int32
        count:
          type: integer
          format: int32
    UUID:
      type: string
      format: uuid
      pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
    Upload:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        status:
          $ref: "#/components/schemas/Status"
        filename:
          type: string
        uploadedAt:
          $ref: "#/components/schemas/Instant"
        version:
          type: integer
          format: int32
          description: "The version that it made, once applied"
        people:
          type: integer
          format: int32
          description: How many people that version has
        problems:
          type: array
          items:
            $ref: "#/components/schemas/FileProblem"
    Version:
      type: object
      properties:
        version:
          type: integer
          format: int32
        cause:
          $ref: "#/components/schemas/Cause"
        createdAt:
          $ref: "#/components/schemas/Instant"
        people:
          type: integer
          format: int32
    Violation:
      type: object
      description: Validation constraint violation details
      properties:
        field:
          type: string
          examples:
          - "#/profile/email"
          description: The field for which the validation failed
        in:
          type: string
          examples:
          - query
          - path
          - header
          - form
          - body
          description: "Part of the http request where the validation error occurred\
            \ such as query, path, header, form, body"
        message:
          type: string
          examples:
          - Invalid email format
          description: Description of the validation error
tags:
- name: Colles
- name: Planning
- name: Roster
- name: Uploads
paths:
  /api/v1/colles:
    post:
      summary: "Create a colla, and get its tokens"
      tags:
      - Colles
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewColla"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedColla"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/colles/{id}:
    get:
      summary: The colla
      tags:
      - Colles
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Colla"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    delete:
      summary: Delete the colla with all it has
      tags:
      - Colles
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/castells:
    get:
      summary: Every template that the colla can plan
      tags:
      - Planning
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Castell"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/castells/{castell}:
    put:
      summary: "Store a template of the colla's own, or its own version of a usual\
        \ one"
      tags:
      - Planning
      parameters:
      - name: castell
        in: path
        required: true
        schema:
          type: string
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTemplate"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Castell"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    delete:
      summary: Delete a template of the colla's own
      tags:
      - Planning
      parameters:
      - name: castell
        in: path
        required: true
        schema:
          type: string
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/erasures:
    post:
      summary: "Erase a person from every version and stored problem, and drop the\
        \ queued uploads"
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Erasure"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Change"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/export:
    get:
      summary: "The roster as a file that uploads back: format is csv (default), text\
        \ or xlsx"
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: format
        in: query
        schema:
          type: string
      - name: version
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            '*/*': {}
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/lineups:
    post:
      summary: Draft one castell from those who are present
      tags:
      - Planning
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: version
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LineupQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Lineup"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/people:
    get:
      summary: "Everyone, in Catalan order"
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: version
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Person"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    post:
      summary: Add a person to positions (actualitza_dic_posicions)
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPerson"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Change"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/people/{name}:
    delete:
      summary: Remove a person; earlier versions keep them
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Change"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    put:
      summary: "Replace a person's name, positions and height"
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: name
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPerson"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Change"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/positions:
    get:
      summary: The position dictionary
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: version
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: array
                  items:
                    type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/positions/{position}:
    get:
      summary: Who can take one position
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: position
        in: path
        required: true
        schema:
          type: string
      - name: version
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/preview:
    post:
      summary: "Read a file exactly as an upload would, and store nothing"
      tags:
      - Uploads
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: "For each column, separated by commas: name, nickname, surname,\
          \ positions, tick, height, left or ignore"
        name: columns
        in: query
        schema:
          type: string
      - description: "One character, tab, or none for the text format"
        name: delimiter
        in: query
        schema:
          type: string
      - description: Such as UTF-8 or windows-1252
        name: encoding
        in: query
        schema:
          type: string
      - description: "The header's line, or 0 where there is none"
        name: header
        in: query
        schema:
          type: string
      - description: "A sheet's name, or its number from 1"
        name: sheet
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preview"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/read-token:
    post:
      summary: Replace the readToken
      tags:
      - Colles
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewTokens"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/reissue:
    post:
      summary: "With the operator's admin token, replace both tokens"
      tags:
      - Colles
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewTokens"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/repertoire:
    post:
      summary: "Which castells are possible, and what the others lack"
      tags:
      - Planning
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: version
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RepertoireQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Repertoire"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/synonyms:
    get:
      summary: The colla's own words for positions
      tags:
      - Planning
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnWords"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    put:
      summary: "Replace the colla's own words for positions, which count only when\
        \ planning"
      tags:
      - Planning
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OwnWords"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnWords"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/token:
    post:
      summary: "Replace the token; send an Idempotency-Key, or a lost answer locks\
        \ you out"
      tags:
      - Colles
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewTokens"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/uploads:
    post:
      summary: "Upload a roster file (lacolla), as the raw body or the form field\
        \ 'file'"
      tags:
      - Uploads
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - description: "For each column, separated by commas: name, nickname, surname,\
          \ positions, tick, height, left or ignore"
        name: columns
        in: query
        schema:
          type: string
      - description: "One character, tab, or none for the text format"
        name: delimiter
        in: query
        schema:
          type: string
      - description: Such as UTF-8 or windows-1252
        name: encoding
        in: query
        schema:
          type: string
      - in: query
        name: filename
        schema:
          type: string
      - description: "The header's line, or 0 where there is none"
        name: header
        in: query
        schema:
          type: string
      - description: "A sheet's name, or its number from 1"
        name: sheet
        in: query
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Receipt"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    get:
      summary: "The uploads, newest first"
      tags:
      - Uploads
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: offset
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Upload"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/uploads/{upload}:
    get:
      summary: One upload; 'wait' holds the answer up to that many seconds for a final
        status
      tags:
      - Uploads
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: upload
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Upload"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/versions:
    get:
      summary: "The versions, newest first"
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: offset
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Version"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/versions/{version}/difference:
    get:
      summary: "What changed since the version 'from', by default the one before"
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: version
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Difference"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/colles/{id}/versions/{version}/restore:
    post:
      summary: Make a new version with this one's people
      tags:
      - Roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: version
        in: path
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Change"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
info:
  title: Plaça castellers
  version: "1"
