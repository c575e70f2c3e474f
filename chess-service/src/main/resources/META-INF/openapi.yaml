# What the annotations cannot say. The build merges the two into the served document.
openapi: 3.1.0
components:
  parameters:
    Fen:
      name: fen
      in: query
      required: true
      schema: {type: string, examples: ['7k/8/8/8/8/2B5/8/4K3 b - - 0 1']}
    Moves:
      name: moves
      in: query
      description: Played from the FEN first. SAN or UCI, separated by spaces or commas
      allowEmptyValue: true
      schema: {type: string}
    Variant:
      name: variant
      in: query
      description: Settles what a FEN's castling letters mean. Without it, rights that fit only Chess960 are read as that
      schema: {type: string, enum: [standard, chess960]}
    Lang:
      name: lang
      in: query
      description: The letters of SAN, in and out
      schema: {type: string, enum: [en, ca, es, fr, de, it], default: en}
    Letters:
      name: letters
      in: query
      description: The letters of 'pieces'
      schema: {type: string, enum: [en, ca, es, fr, de, it], default: ca}
  requestBodies:
    Positions:
      description: Plain, or packed with gzip, bzip2, zstd or zip
      required: true
      content:
        text/plain:
          schema: {type: string, format: binary}
        multipart/form-data:
          schema: {$ref: '#/components/schemas/FileForm'}
    Games:
      description: Plain, or packed with gzip, bzip2, zstd or zip
      required: true
      content:
        application/x-chess-pgn:
          schema: {type: string, format: binary}
        multipart/form-data:
          schema: {$ref: '#/components/schemas/FileForm'}
  schemas:
    FileForm:
      type: object
      required: [file]
      properties:
        file: {type: array, items: {type: string, format: binary}}
    CheckQuery:
      examples: [{"king": "r", "pieces": {"R": ["e1"], "A": ["c3"], "r": ["h8"]}}]
    GivesCheckQuery:
      examples: [{"piece": "A", "pieces": {"R": ["e1"], "A": ["c3"], "r": ["h8"]}}]
    MovesQuery:
      examples: [{"pieces": {"R": ["e1"], "A": ["c3"], "r": ["h8"]}}]
    CheckAnswer:
      examples: [{"square": "c3", "checkers": ["c3"]}]
