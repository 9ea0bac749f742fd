declare module "cm-chessboard/*";
