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
          - already-shot
          - already-started
          - board-not-found
          - busy
          - database-unavailable
          - game-not-found
          - game-over
          - idempotency-key-reused
          - impossible-history
          - internal-error
          - invalid-field
          - invalid-idempotency-key
          - invalid-json
          - invalid-length
          - invalid-parameter
          - invalid-rules
          - invalid-size
          - malformed-request
          - method-not-allowed
          - missing-field
          - missing-token
          - no-opponent
          - not-acceptable
          - not-finished
          - not-found
          - not-playing
          - not-your-turn
          - off-board
          - overlap
          - rate-limited
          - seat-taken
          - ships-touch
          - too-dense
          - too-large
          - too-many-placements
          - unknown-field
          - unsupported-media-type
          - wrong-fleet
          - wrong-invite
          - wrong-token
          description: It never changes for a kind of error. Later releases may add
            others.
    NewBoard:
      type: object
      examples:
      - size: 5
      properties:
        size:
          type: integer
          format: int32
          default: 5
          maximum: 100
          minimum: 1
    Ship:
      type: object
      required:
      - x
      - "y"
      - length
      - orientation
      examples:
      - x: 0
        "y": 0
        length: 3
        orientation: horizontal
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        length:
          type: integer
          format: int32
        orientation:
          $ref: "#/components/schemas/Orientation"
    Cell:
      type: object
      required:
      - x
      - "y"
      examples:
      - x: 1
        "y": 0
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
    NewGame:
      type: object
      required:
      - opponent
      examples:
      - opponent: computer
        level: hard
        rules:
          preset: classic
      properties:
        opponent:
          $ref: "#/components/schemas/Opponent"
        level:
          $ref: "#/components/schemas/Level"
          type: string
          default: normal
        rules:
          $ref: "#/components/schemas/ChosenRules"
    NewFleet:
      type: object
      examples:
      - random: true
      properties:
        ships:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
        random:
          type: boolean
    Invitation:
      type: object
      required:
      - invite
      examples:
      - invite: the invite that came with the game
      properties:
        invite:
          type: string
    Report:
      type: object
      required:
      - x
      - "y"
      - result
      examples:
      - x: 4
        "y": 4
        result: hit
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          $ref: "#/components/schemas/Ship"
    AdviceQuery:
      type: object
      required:
      - shots
      examples:
      - shots:
        - x: 4
          "y": 4
          result: hit
      properties:
        rules:
          $ref: "#/components/schemas/ChosenRules"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/Report"
    Admission:
      type: object
      properties:
        token:
          type: string
    AdviceAnswer:
      type: object
      properties:
        best:
          $ref: "#/components/schemas/Cell"
          type: object
          description: The hard computer's choice; null once the fleet is sunk
        heat:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: "heat[y][x] is the estimated chance of a hit"
    Board:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        token:
          type: string
          description: Only in the answer that creates the board
        size:
          type: integer
          format: int32
          examples:
          - 5
        shots:
          type: integer
          format: int32
          examples:
          - 3
          description: Every shot so far
        cells:
          type: array
          items:
            type: array
            items:
              type: string
          description: "cells[y][x]: - for no ship, V for a ship, X for a ship that\
            \ is hit"
        ships:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
    BoardShot:
      type: object
      properties:
        result:
          $ref: "#/components/schemas/ShotResult"
        repeated:
          type: boolean
          description: Whether this cell had been shot at before
        shots:
          type: integer
          format: int32
          examples:
          - 1
          description: "Every shot so far, this one included"
        fleetSunk:
          type: boolean
    CellView:
      type: object
      properties:
        cell:
          type: string
          examples:
          - V
    ChosenRules:
      type: object
      properties:
        preset:
          $ref: "#/components/schemas/Preset"
          type: string
          default: classic
        size:
          type: integer
          format: int32
        fleet:
          type: array
          items:
            type: integer
            format: int32
        touching:
          type: boolean
        shootAgainOnHit:
          type: boolean
        turnSeconds:
          type: integer
          format: int32
    CreatedGame:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        token:
          type: string
        invite:
          type: string
          description: "For a human opponent to join with, once"
    Ending:
      type: string
      enum:
      - fleet-sunk
      - resignation
      - timeout
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the salt and the computer's fleet
        salt:
          type: string
          description: Null until the end
    Game:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        status:
          $ref: "#/components/schemas/Status"
        opponent:
          $ref: "#/components/schemas/Opponent"
        level:
          $ref: "#/components/schemas/Level"
        rules:
          $ref: "#/components/schemas/Rules"
        yourTurn:
          type: boolean
        winner:
          $ref: "#/components/schemas/Side"
        endedBy:
          $ref: "#/components/schemas/Ending"
        secondsLeft:
          type: number
          format: double
          description: "Of the current turn, where there is a clock"
        yourShots:
          type: integer
          format: int32
        opponentShots:
          type: integer
          format: int32
        yourBoard:
          $ref: "#/components/schemas/Waters"
        opponentBoard:
          $ref: "#/components/schemas/Waters"
        fairness:
          $ref: "#/components/schemas/Fairness"
        rematch:
          $ref: "#/components/schemas/UUID"
          type: string
          description: "The id of the rematch, once either player has asked for it"
        lastEventId:
          type: integer
          format: int32
          description: The last event that this view includes
    GameShot:
      type: object
      properties:
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          $ref: "#/components/schemas/Ship"
          type: object
          description: The ship that it sank
        cells:
          type: array
          items:
            $ref: "#/components/schemas/Cell"
          description: That ship's cells
        replies:
          type: array
          items:
            $ref: "#/components/schemas/Report"
          description: The computer's shots in reply
        game:
          $ref: "#/components/schemas/Game"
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
    Level:
      type: string
      enum:
      - easy
      - normal
      - hard
    Opponent:
      type: string
      enum:
      - human
      - computer
    Orientation:
      type: string
      enum:
      - horizontal
      - vertical
    Preset:
      type: string
      enum:
      - classic
      - russian
      - small
    Rematch:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
    Review:
      type: object
      properties:
        yourFleet:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
        opponentFleet:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedShot"
    ReviewedShot:
      type: object
      properties:
        by:
          $ref: "#/components/schemas/Side"
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          $ref: "#/components/schemas/Ship"
        chance:
          type: number
          format: double
          description: "Of a hit, from what its player knew"
        best:
          $ref: "#/components/schemas/Cell"
          type: object
          description: The cell with the highest chance then
        bestChance:
          type: number
          format: double
    Rules:
      type: object
      properties:
        size:
          type: integer
          format: int32
        fleet:
          type: array
          items:
            type: integer
            format: int32
        touching:
          type: boolean
        shootAgainOnHit:
          type: boolean
        turnSeconds:
          type: integer
          format: int32
    Shot:
      type: object
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        repeated:
          type: boolean
    ShotResult:
      type: string
      enum:
      - water
      - hit
      - sunk
    Side:
      type: string
      enum:
      - you
      - opponent
    Status:
      type: string
      enum:
      - waiting
      - placing
      - playing
      - finished
    UUID:
      type: string
      format: uuid
      pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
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
    Waters:
      type: object
      properties:
        ready:
          type: boolean
          description: Whether its fleet is placed
        cells:
          type: array
          items:
            type: array
            items:
              type: string
        ships:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
          description: "Of the opponent's, only the sunk ones until the end"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/Report"
          description: "Fired at this board, in order"
tags:
- name: Advice
- name: Boards
- name: Games
paths:
  /api/v1/advice:
    post:
      summary: Where to shoot next
      tags:
      - Advice
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdviceQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AdviceAnswer"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/boards:
    post:
      summary: "Create a board, and get its token"
      tags:
      - Boards
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBoard"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/boards/{id}:
    get:
      summary: "The board; with Accept: text/plain, its drawing"
      tags:
      - Boards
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
                $ref: "#/components/schemas/Board"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    delete:
      summary: Delete the board and its shots
      tags:
      - Boards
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
  /api/v1/boards/{id}/cells/{x}/{y}:
    get:
      summary: One cell
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: x
        in: path
        required: true
        schema:
          type: string
      - name: "y"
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
                $ref: "#/components/schemas/CellView"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/ships:
    post:
      summary: Add a ship (afegeix_vaixell)
      tags:
      - Boards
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
              $ref: "#/components/schemas/Ship"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/shots:
    get:
      summary: The shots in order; a Link header leads on where there are more
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: after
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
                  $ref: "#/components/schemas/Shot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    post:
      summary: Shoot (dispara)
      tags:
      - Boards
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
              $ref: "#/components/schemas/Cell"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BoardShot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games:
    post:
      summary: "Create a game, and get the first player's token"
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGame"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/games/{id}:
    get:
      summary: "The game, as this player may see it"
      tags:
      - Games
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
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/events:
    get:
      summary: "A snapshot and then each event, or every event after Last-Event-ID"
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Last-Event-ID
        in: header
        schema:
          type: string
      responses:
        "200":
          content:
            text/event-stream: {}
        "204":
          description: Last-Event-ID is the final event
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/fleet:
    put:
      summary: "Place the fleet, or place it again before play starts"
      tags:
      - Games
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
              $ref: "#/components/schemas/NewFleet"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/join:
    post:
      summary: "Take the second seat, and get its token"
      tags:
      - Games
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
              $ref: "#/components/schemas/Invitation"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Admission"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/games/{id}/rematch:
    post:
      summary: "The next game between the same players, with the same tokens"
      tags:
      - Games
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
                $ref: "#/components/schemas/Rematch"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/resign:
    post:
      summary: Give up
      tags:
      - Games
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
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/review:
    get:
      summary: "After the end: both fleets, and how good each shot was"
      tags:
      - Games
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
                $ref: "#/components/schemas/Review"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/shots:
    post:
      summary: Shoot
      tags:
      - Games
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
              $ref: "#/components/schemas/Cell"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameShot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
info:
  title: Plaça battleship
  version: "1"
