export const GradesPage = () => null;
